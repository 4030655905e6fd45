import sacrebleu

from tirgum.recipes.store import save_model
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.recipe import Recipe
from tirgum.smt.train import train
from tirgum.steps.settings import default_config


def test_a_system_learns_the_words_and_their_order(toy_model, toy_corpus):
    sources, targets = toy_corpus(50, 3)
    assert list(Decoder(toy_model).translate(sources)) == targets


def test_any_number_of_threads_gives_the_same_bytes(reference_split, toy_recipe, tmp_path):
    training, tuning = (
        [side[:n] for side in reference_split(s)] for s, n in [("train", 800), ("tune", 60)]
    )
    contents = []
    for threads in (1, 4):
        folder = tmp_path / str(threads)
        save_model(train(training, tuning, toy_recipe, 1, threads), folder)
        contents.append([path.read_bytes() for path in sorted(folder.rglob("*.*"))])
    assert len(contents[0]) > 10
    assert contents[0] == contents[1]


def test_tuning_bleu_on_the_bible_is_at_least_moses(reference_split):
    recipe = Recipe(**default_config()["recipes"]["paper"])
    sources, targets = reference_split("tune")
    model = train(reference_split("train"), (sources, targets), recipe, seed=1, threads=2)
    output = list(Decoder(model, 2).translate(sources))
    assert sacrebleu.corpus_bleu(output, [targets], tokenize="none", force=True).score >= 12.0

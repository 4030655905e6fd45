import sacrebleu

from tirgum.config.settings import Config
from tirgum.recipes.sides import Sides
from tirgum.recipes.system import System
from tirgum.recipes.train import train
from tirgum.smt.decoder.decoder import Decoder


def test_a_system_learns_the_words_and_their_order(toy_model, toy_corpus):
    sources, targets = toy_corpus(50, 3)
    assert list(Decoder(toy_model).translate(sources)) == targets


def test_every_translation_carries_its_word_alignment(toy_model, toy_corpus):
    sources = [*toy_corpus(50, 3)[0], "a1 n1 v1 new ."]
    for (best,) in Decoder(toy_model).translate_nbest(sources, 1):
        assert len(best.alignment) == 5
    for source, found in zip(sources, Decoder(toy_model).translate_nbest(sources, 3), strict=True):
        for text, alignment, _, _ in found:
            linked = [(source.split()[i], text.lower().split()[j]) for i, j in alignment]
            assert linked and all(one == other for one, other in linked)


def test_any_number_of_threads_gives_the_same_bytes(reference_split, toy_recipe, tmp_path):
    training, tuning = (
        [side[:n] for side in reference_split(s)] for s, n in [("train", 800), ("tune", 60)]
    )
    contents = []
    for threads in (1, 4):
        train(toy_recipe, training, tuning, Sides(), folder := tmp_path / str(threads), 1, threads)
        contents.append([path.read_bytes() for path in sorted(folder.rglob("*.*"))])
    assert len(contents[0]) > 10
    assert contents[0] == contents[1]


def test_tuning_bleu_on_the_bible_is_at_least_moses(reference_split, tmp_path):
    sources, targets = tuning = reference_split("tune")
    train(Config.of({}).chosen_recipe, reference_split("train"), tuning, Sides(), tmp_path, 1, 2)
    output = [best.text for (best,) in System.load(tmp_path, 2).decode(sources)]
    assert sacrebleu.corpus_bleu(output, [targets], tokenize="none", force=True).score >= 12.0

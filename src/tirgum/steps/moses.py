"""What Moses has made, in the forms that the embedded engine gives."""

import shutil
from pathlib import Path

from tirgum.recipes.recipe import SIDES_FILE, write_curve
from tirgum.support.files import read_lines, write_lines


def tuning_curve(work: Path, reference: Path, out: Path) -> None:
    """Score the run*.out files that mert-moses.pl left in its folder."""
    from sacrebleu import BLEU

    bleu = BLEU(
        tokenize="none", smooth_method="none", force=True, references=[read_lines(reference)]
    )
    runs = [work / f"run{n}.out" for n in range(1, 1 + len(list(work.glob("run*[0-9].out"))))]
    write_curve(out, [bleu.corpus_score(read_lines(path), None).score for path in runs])


def plain_text(sides: Path, source: Path, tokens: Path, training: Path, out: Path) -> None:
    """`tokens` translate the plain `source`. Moses has copied those that `training` lacks."""
    from tirgum.recipes.sides import Sides
    from tirgum.translator.output import Writer
    from tirgum.translator.source import COPY, Sentence, segmented

    both, known = Sides.load(sides), dict.fromkeys(" ".join(read_lines(training)).split())
    writer = Writer(both, list(known))

    def write(sentence: Sentence, output: str) -> str:
        copied = {token for token in sentence.tokens if token not in known}
        return writer.write(
            sentence, " ".join(COPY * (t in copied) + t for t in output.split()), []
        )[0]

    sentences = [Sentence.of_corpus(line, both.source) for line in read_lines(source)]
    write_lines(out, map(write, segmented(sentences, both), read_lines(tokens)))


def model(ini: Path, sides: Path, index: Path) -> None:
    from tirgum.recipes.paper import Paper
    from tirgum.recipes.store import replacing_model
    from tirgum.smt.moses.load import load_moses_model
    from tirgum.smt.store import write_model

    with replacing_model(index.parent, Paper) as folder:
        shutil.copyfile(sides, folder / SIDES_FILE)
        write_model(load_moses_model(ini), folder, SIDES_FILE)

"""The BLEU of the tuning set in each round, which both engines write alike."""

from collections.abc import Iterable
from pathlib import Path

from tirgum.files import read_lines, write_lines
from tirgum.steps import new_app, run

app = new_app(__doc__)


def write_curve(path: Path, scores: Iterable[float]) -> None:
    write_lines(path, ["round\tbleu", *(f"{n}\t{bleu:.2f}" for n, bleu in enumerate(scores, 1))])


@app.command()
def of_moses(work: Path, reference: Path, curve: Path) -> None:
    """Score the run*.out files that mert-moses.pl left in the folder WORK."""
    from sacrebleu import BLEU

    bleu = BLEU(
        tokenize="none", smooth_method="none", force=True, references=[read_lines(reference)]
    )
    runs = [work / f"run{n}.out" for n in range(1, 1 + len(list(work.glob("run*[0-9].out"))))]
    write_curve(curve, [bleu.corpus_score(read_lines(path), None).score for path in runs])


if __name__ == "__main__":
    run(app)

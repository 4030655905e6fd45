"""Every command, as a new process, on small and large text."""

from pathlib import Path

from bench_best import best_model
from measuring import TIRGUM, measure, show

from tirgum.corpus.readers import read_side
from tirgum.corpus.sources import find_source
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import ENGLISH

LONG_LINE_WORDS = 2000
# Commands that search take the first lines only, so that all the texts compare.
TRANSLATED_LINES = 1000
Step = tuple[list[object], str, str]  # a command, and the files that it reads and writes


def _side(source: str, side: int) -> list[str]:
    return [row.text for row in read_side(find_source(source), ("en", "ti"), side).rows]


def _texts() -> dict[str, list[list[str]]]:
    """Each text's raw English and Tigrinya."""
    bible = [_side("bbe", 0), _side("tigrinya-bible", 1)]
    news = [_side("hornmt-english", 0), _side("hornmt-tigrinya", 1)]
    return {
        "one line": [side[:1] for side in bible],
        "Bible": bible,
        "HornMT": news,
        "TICO-19": [_side("tico19", 0), _side("tico19", 1)],
        "a line of 2,000 words": [[" ".join(" ".join(s).split()[:LONG_LINE_WORDS])] for s in news],
    }


def _show_seconds(steps: dict[str, Step], work: Path) -> None:
    texts, seconds = _texts(), {name: list[str]() for name in steps}
    for english, tigrinya in texts.values():
        write_lines(work / "geez", tigrinya)
        write_lines(work / "english", english[:TRANSLATED_LINES])
        write_lines(work / "tokens", map(ENGLISH.prepare, english[:TRANSLATED_LINES]))
        for name, (arguments, source, output) in steps.items():
            if name == "score":
                write_lines(work / "references", read_lines(work / "pieces")[:TRANSLATED_LINES])
            usage = measure([TIRGUM, *arguments], work, work / source, work / output)
            seconds[name].append(f"{usage.wall:.1f}")
    show(["wall s", *texts], ([name, *figures] for name, figures in seconds.items()))


def commands(folder: Path) -> None:
    """Wall seconds of each command, with the models that `workflow` trained."""
    results, work = folder.resolve() / "workflow/results", folder.resolve() / "commands"
    model = results / "systems/verse/morph/model"
    steps: dict[str, Step] = {
        "transliterate": (["transliterate"], "geez", "latin"),
        "transliterate --to geez": (["transliterate", "--to", "geez"], "latin", "out"),
        "segment, stemmer": (
            ["segment", "--model", results / "schemes/stem/segmenter.json"],
            "geez",
            "out",
        ),
        "segment, CRF": (
            ["segment", "--model", results / "schemes/morph/segmenter.json"],
            "geez",
            "pieces",
        ),
        "segment, bundled": (["segment"], "geez", "out"),
        "desegment": (["desegment"], "pieces", "out"),
        "translate": (["translate", "--model", model], "english", "out"),
        "decode": (["decode", "--model", model], "tokens", "hypotheses"),
        "score": (["score", "references", "hypotheses"], "tokens", "out"),
    }
    _show_seconds(steps, work)


def translating(folder: Path) -> None:
    """Wall seconds of `tirgum translate`, with the first seed that `best` trained."""
    step: Step = (["translate", "--model", best_model(folder, 1)], "english", "out")
    _show_seconds({"translate": step}, folder.resolve() / "translating")

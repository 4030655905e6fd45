"""From sources to datasets. A STEM names the files of some pairs: STEM.id, STEM.en and so on.

SETTINGS is JSON. NOTES takes the step's part of the trace.
"""

import json
import logging
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from tirgum.corpus.pairs import Pair, read_pairs, write_pairs
from tirgum.corpus.sources import Source
from tirgum.corpus.trace import DOUBTED, Note, Notes
from tirgum.errors import TirgumError
from tirgum.files import read_lines, replacing, write_lines
from tirgum.steps import new_app, run
from tirgum.steps.options import TargetOption

app = new_app(__doc__)
_log = logging.getLogger("tirgum.corpus")

_SPLITS = ("train", "tune", "test")

HeldOutOption = Annotated[list[Path], typer.Option(help="A tuning or test set's .id file.")]
DownloadOption = Annotated[
    list[Path] | None, typer.Option(help="A source's download, in a folder of the source's name.")
]


def _source(fields: dict[str, Any], downloads: list[Path] | None) -> Source:
    copies = {path.parent.name: str(path) for path in downloads or []}
    return replace(Source(**fields), downloaded=copies.get(fields["name"], ""))


@app.command()
def download(source: str, out: Path) -> None:
    """Copy a download out of the cache, which a cluster's nodes may not see. SOURCE is JSON."""
    from tirgum.corpus.download import fetch

    cached = fetch(Source(**json.loads(source)))
    with replacing(out) as scratch:
        shutil.copyfile(cached, scratch)


@app.command()
def read(
    settings: str, stem: Path, notes: Path, target: TargetOption, download: DownloadOption = None
) -> None:
    """Read one parallel text. SETTINGS: sources, bare_verses."""
    from tirgum.corpus.parallel import read_text

    given = json.loads(settings)
    sources = [_source(fields, download) for fields in given["sources"]]
    pairs, part = read_text(sources, target, given["bare_verses"])
    write_pairs(stem, pairs)
    _log.info("%s: %d pairs", " and ".join(source.label for source in sources), len(pairs))
    part.save(notes)


@app.command()
def clean(
    settings: str, stem: Path, reading: Path, out: Path, notes: Path, target: TargetOption
) -> None:
    """Clean the text STEM, whose notes are READING. SETTINGS: as `cleaning_of` gives them."""
    from tirgum.corpus.cleaning.held_out import in_books, sparing
    from tirgum.corpus.cleaning.stage import clean_pairs

    given, pairs, name = json.loads(settings), read_pairs(stem), stem.parent.name
    kept, part = pairs, Notes()
    if given["clean"]:
        tested = (
            {pair.id for pair in pairs}
            if given["is_test"]
            else in_books(pairs, given["test_books"])
        )
        cleaned = clean_pairs(pairs, Notes.load(reading), target, given["is_lexicon"])
        kept, part = sparing(tested, pairs, *cleaned)
        if doubted := len({note.id for note in part.notes if note.action == DOUBTED}):
            _log.warning("warning: %s: %d of %d test rows look wrong", name, doubted, len(tested))
    if not kept:
        ((reason, _),) = Counter(note.reason for note in part.notes).most_common(1)
        raise TirgumError(f"{name}: cleaning leaves no pair, mostly because {reason}")
    write_pairs(out, kept)
    _log.info("%s: %d of %d pairs are kept", name, len(kept), len(pairs))
    part.save(notes)


@app.command()
def split(
    settings: str, texts: Path, pool: Path, folder: Path, notes: Path, target: TargetOption
) -> None:
    """Make the dataset of all pairs from the texts TEXTS/NAME/pairs. SETTINGS: a full corpus."""
    from tirgum.corpus.assemble import joined, make_splits
    from tirgum.corpus.plan import texts_of

    corpus = json.loads(settings)
    pairs = {name: read_pairs(texts / name / "pairs") for name in texts_of(corpus)}
    splits, removed = make_splits(corpus, pairs, target)
    write_pairs(pool, joined(pairs, corpus["pool"]))
    _write_dataset(folder, splits, notes, removed)


@app.command()
def sent(verse: Path, folder: Path, notes: Path, lexicon: str, target: TargetOption) -> None:
    """Keep the pairs of one sentence, and those of the texts in the JSON list LEXICON."""
    from tirgum.corpus.sent import single_sentences

    removed: list[Note] = []
    splits = {
        name: single_sentences(read_pairs(verse / name), json.loads(lexicon), target, removed)
        for name in _SPLITS
    }
    for name, pairs in splits.items():
        if not pairs:
            raise TirgumError(
                f"the dataset sent would have no {name} pair, as none has exactly one full stop; "
                "leave it out with `datasets: [verse]`"
            )
    _write_dataset(folder, splits, notes, removed)


@app.command()
def pieces(
    verse: Path,
    folder: Path,
    notes: Path,
    settings: str,
    target: TargetOption,
    held_out: HeldOutOption,
    monolingual: list[Path] | None = None,
) -> None:
    """Cut pairs into sentence pairs. SETTINGS: max_length, leaking."""
    from tirgum.corpus.pieces import pieces_dataset

    splits, changes = pieces_dataset(
        {name: read_pairs(verse / name) for name in _SPLITS},
        _held_out(held_out),
        [line for path in monolingual or [] for line in read_lines(path)],
        target,
        **json.loads(settings),
    )
    _write_dataset(folder, splits, notes, changes)


@app.command()
def unlabelled(
    settings: str,
    out: Path,
    notes: Path,
    target: TargetOption,
    held_out: HeldOutOption,
    download: DownloadOption = None,
) -> None:
    """Write a source's target side, less any held-out text. SETTINGS: source, books, clean."""
    from tirgum.corpus.cleaning.stage import clean_lines
    from tirgum.corpus.intake import read_target_side
    from tirgum.corpus.leaks import HeldOut

    given = json.loads(settings)
    lines, part = read_target_side(_source(given["source"], download), target)
    if given["clean"]:
        lines = clean_lines(lines, target, part.notes)
    held = HeldOut(_held_out(held_out), target, given["books"])
    kept = held.screen(lines, part.notes, "a line of monolingual text")
    write_lines(out, (line.tigrinya for line in kept))
    _log.info("%s: %d lines", out, len(kept))
    part.origins = {note.id: part.origins[note.id] for note in part.notes if note.id}
    part.save(notes)


@app.command()
def copy(stem: Path, out: Path) -> None:
    """Make a text a test set."""
    write_pairs(out, read_pairs(stem))


@app.command()
def plain(english: Path, target: Path, source: Path, reference: Path) -> None:
    """Export a test set's two sides as they were written."""
    write_lines(source, read_lines(english))
    write_lines(reference, read_lines(target))


@app.command()
def join(out: Path, texts: list[Path]) -> None:
    """Join files of tokens, for a language model."""
    write_lines(out, (line for path in texts for line in read_lines(path)))


def _held_out(id_files: list[Path]) -> dict[str, list[Pair]]:
    return {
        f"{path.parent.name}/{path.stem}": read_pairs(path.with_suffix("")) for path in id_files
    }


def _write_dataset(
    folder: Path, splits: dict[str, list[Pair]], path: Path, notes: list[Note]
) -> None:
    for name in _SPLITS:
        write_pairs(folder / name, splits[name])
        _log.info("%s: %d pairs", folder / name, len(splits[name]))
    Notes(notes).save(path)


if __name__ == "__main__":
    run(app)

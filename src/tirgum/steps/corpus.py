"""From sources to datasets. A stem names the files of some pairs, and `notes` takes the trace."""

import logging
import shutil
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tirgum.corpus.pairs import Pair, read_pairs, write_pairs
from tirgum.corpus.sources import Source
from tirgum.corpus.trace import DOUBTED, Note, Notes, write_trace
from tirgum.errors import TirgumError
from tirgum.support.files import read_lines, replacing, write_lines
from tirgum.support.tsv import write_tsv
from tirgum.text.language import Languages

_log = logging.getLogger("tirgum.corpus")


def _downloaded(sources: list[Source], downloads: list[Path]) -> list[Source]:
    """Each download is in a folder of its source's name."""
    copies = {path.parent.name: str(path) for path in downloads}
    return [replace(source, downloaded=copies.get(source.name, "")) for source in sources]


def download(sources: list[Source], out: Path) -> None:
    """Copy a download out of the cache, which a cluster's nodes may not see."""
    from tirgum.corpus.download import fetch

    cached = fetch(*sources)
    with replacing(out) as scratch:
        shutil.copyfile(cached, scratch)


def read(
    sources: list[Source],
    downloads: list[Path],
    languages: Languages,
    bare_verses: bool,
    stem: Path,
    notes: Path,
) -> None:
    from tirgum.corpus.parallel import read_text

    pairs, part = read_text(_downloaded(sources, downloads), languages, bare_verses)
    write_pairs(stem, languages, pairs)
    _log.info("%s: %d pairs", " and ".join(source.label for source in sources), len(pairs))
    part.save(notes)


def clean(
    text: str,
    read: Path,
    reading_notes: Path,
    languages: Languages,
    is_cleaned: bool,
    is_lexicon: bool,
    is_test: bool,
    test_books: list[int],
    stem: Path,
    notes: Path,
) -> None:
    from tirgum.corpus.cleaning.held_out import in_books, sparing
    from tirgum.corpus.cleaning.stage import clean_pairs

    pairs = read_pairs(read, languages)
    kept, part = pairs, Notes()
    if is_cleaned:
        tested = {pair.id for pair in pairs} if is_test else in_books(pairs, test_books)
        cleaned = clean_pairs(pairs, Notes.load(reading_notes), languages, is_lexicon)
        kept, part = sparing(tested, pairs, *cleaned)
        if doubted := len({note.id for note in part.notes if note.action == DOUBTED}):
            _log.warning("warning: %s: %d of %d test rows look wrong", text, doubted, len(tested))
    if not kept:
        ((reason, _),) = Counter(note.reason for note in part.notes).most_common(1)
        raise TirgumError(f"{text}: cleaning leaves no pair, mostly because {reason}")
    write_pairs(stem, languages, kept)
    _log.info("%s: %d of %d pairs are kept", text, len(kept), len(pairs))
    part.save(notes)


def read_sets(stems: dict[str, Path], languages: Languages) -> dict[str, list[Pair]]:
    return {name: read_pairs(stem, languages) for name, stem in stems.items()}


def unlabelled(
    sources: list[Source],
    downloads: list[Path],
    languages: Languages,
    side: int,
    is_cleaned: bool,
    held_out: dict[str, Path],
    books: dict[str, list[int]],
    out: Path,
    notes: Path,
) -> None:
    """Write one side of a source, less any held-out text."""
    from tirgum.corpus.cleaning.stage import clean_lines
    from tirgum.corpus.datasets.leaks import HeldOut
    from tirgum.corpus.intake import read_monolingual

    lines, part = read_monolingual(_downloaded(sources, downloads)[0], languages, side)
    if is_cleaned:
        lines = clean_lines(lines, languages, side, part.notes)
    held = HeldOut(read_sets(held_out, languages), languages, books)
    kept = held.screen(lines, part.notes, "a line of monolingual text")
    write_lines(out, (line.tokens[side] for line in kept))
    _log.info("%s: %d lines", out, len(kept))
    part.origins = {note.id: part.origins[note.id] for note in part.notes if note.id}
    part.save(notes)


def copy_pairs(cleaned: Path, stem: Path, languages: Languages) -> None:
    write_pairs(stem, languages, read_pairs(cleaned, languages))


def export(written_source: Path, written_target: Path, source: Path, reference: Path) -> None:
    write_lines(source, read_lines(written_source))
    write_lines(reference, read_lines(written_target))


def join(texts: list[Path], out: Path) -> None:
    write_lines(out, (line for path in texts for line in read_lines(path)))


def alignment_record(notes: list[Path], languages: Languages, out: Path) -> None:
    from tirgum.corpus.verses.record import record_columns

    rows = [row for path in notes for row in Notes.load(path).alignment]
    write_tsv(out, record_columns(languages), rows)


class Trained(NamedTuple):
    """A system's training text."""

    dataset: str
    scheme: str
    ids: Path
    sides: tuple[Path, Path]


def trace(notes: list[Path], trained: list[Trained], max_length: int, out: Path) -> None:
    """List every dropped or changed line, and the pairs that word alignment leaves out."""
    from tirgum.smt.align.bitext import why_unalignable

    schemes = defaultdict(list)
    for dataset, scheme, ids, sides in trained:
        for name, left, right in zip(*map(read_lines, [ids, *sides]), strict=True):
            if reason := why_unalignable(left, right, max_length):
                schemes[reason, name, dataset].append(scheme)
    unaligned = [
        Note("unaligned", *key, f"schemes: {', '.join(own)}") for key, own in schemes.items()
    ]
    write_trace(out, [*map(Notes.load, notes), Notes(unaligned)])

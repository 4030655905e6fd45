"""Making each dataset. `stems` and `verse` give the stem of each split."""

import logging
from pathlib import Path

from tirgum.corpus.datasets.assemble import SplitPlan, joined, make_splits
from tirgum.corpus.pairs import Pair, text_name, write_pairs
from tirgum.corpus.trace import Note, Notes
from tirgum.errors import TirgumError
from tirgum.steps.corpus import read_sets
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import Languages

_log = logging.getLogger("tirgum.corpus")


def _write(splits: dict[str, list[Pair]], stems: dict[str, Path], languages: Languages) -> None:
    for name, stem in stems.items():
        write_pairs(stem, languages, splits[name])
        _log.info("%s: %d pairs", stem, len(splits[name]))


def split(
    plan: SplitPlan,
    texts: dict[str, Path],
    languages: Languages,
    pool: Path,
    stems: dict[str, Path],
    notes: Path,
) -> None:
    pairs = read_sets(texts, languages)
    splits, removed = make_splits(plan, pairs, languages)
    write_pairs(pool, languages, joined(pairs, plan.pool))
    _write(splits, stems, languages)
    Notes(removed).save(notes)


def sent(
    verse: dict[str, Path],
    lexicon: list[str],
    languages: Languages,
    stems: dict[str, Path],
    notes: Path,
) -> None:
    from tirgum.corpus.datasets.sent import single_sentences

    removed: list[Note] = []
    splits = read_sets(verse, languages)
    for name in splits:
        splits[name] = single_sentences(splits[name], lexicon, languages, removed)
        if not splits[name]:
            raise TirgumError(
                f"the dataset sent would have no {name} pair, as none has exactly one full stop; "
                "leave it out with `datasets: [verse]`"
            )
    _write(splits, stems, languages)
    Notes(removed).save(notes)


def pieces(
    verse: dict[str, Path],
    held_out: dict[str, Path],
    monolingual: list[Path],
    side: int,
    languages: Languages,
    max_length: int,
    leaking: bool,
    stems: dict[str, Path],
    notes: Path,
) -> None:
    """`side` is that of the monolingual text."""
    from tirgum.corpus.datasets.pieces import pieces_dataset

    lines = [Pair.of_one_side("", side, line) for path in monolingual for line in read_lines(path)]
    sets = read_sets(verse, languages), read_sets(held_out, languages)
    splits, changes = pieces_dataset(*sets, lines, languages, max_length, leaking)
    _write(splits, stems, languages)
    Notes(changes).save(notes)


def mark_background(ids: Path, first_text: str, texts: list[str], out: Path) -> None:
    write_lines(out, (f"{text_name(name, first_text) in texts:d}" for name in read_lines(ids)))

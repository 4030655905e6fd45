"""What became of each line that was dropped or changed. Steps keep notes, which make one table."""

import json
import logging
from collections import ChainMap, Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from tirgum.corpus.pairs import whole_id
from tirgum.corpus.verses.passages import Place
from tirgum.errors import TirgumError
from tirgum.support.files import replacing
from tirgum.support.tsv import write_tsv

DOUBTED = "doubted"  # the action for a test row that cleaning would have dropped or changed

_COLUMNS = ["action", "source", "line", "id", "dataset", "reason", "text"]
_log = logging.getLogger(__name__)


class Note(NamedTuple):
    action: str  # dropped, changed, joined, moved, doubted, cut, repeated, leaked or unaligned
    reason: str  # one of few, so that notes can be counted by it
    id: str = ""
    dataset: str = ""  # empty for all
    text: str = ""
    places: Sequence[Place] = ()  # by default, those of the pair with this id


@dataclass
class Notes:
    """One step's part of the trace."""

    notes: list[Note] = field(default_factory=list)
    origins: dict[str, Sequence[Place]] = field(default_factory=dict)  # of the pairs read, by id
    alignment: list[list[str]] = field(default_factory=list)  # rows of alignment.tsv

    def new_id(self, name: str, places: Sequence[Place]) -> str:
        """Record where a pair came from. A verse number that a source repeats gets a `'`."""
        while name in self.origins:
            name += "'"
        self.origins[name] = places
        return name

    def save(self, path: Path) -> None:
        with replacing(path) as scratch:
            scratch.write_text(json.dumps(vars(self), ensure_ascii=False), "utf-8")
        for (action, reason), count in sorted(Counter(note[:2] for note in self.notes).items()):
            _log.info("%7d %s: %s", count, action, reason)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            saved = json.loads(path.read_bytes())
            notes = [Note(*fields) for fields in saved["notes"]]
            return cls(notes, saved["origins"], saved["alignment"])
        except (ValueError, KeyError, TypeError):
            raise TirgumError(f"{path} is damaged; delete it and run again") from None


def _rows(parts: Sequence[Notes]) -> Iterator[tuple[str, ...]]:
    for part in parts:
        origins = ChainMap(part.origins, *(other.origins for other in parts))
        for action, reason, name, dataset, text, places in part.notes:
            for file, at in places or origins[whole_id(name)]:
                yield action, file, at.removeprefix("line "), name, dataset, reason, text


def write_trace(path: Path, parts: Sequence[Notes]) -> None:
    """Write a row for each note and each source line that it concerns."""
    write_tsv(path, _COLUMNS, dict.fromkeys(_rows(parts)))

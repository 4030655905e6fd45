"""Files of labelled words: in the papers' marked format, as Morfessor annotations, or CoNLL-U."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from tirgum.bundle import RESOURCES
from tirgum.errors import TirgumError
from tirgum.segment.marks import Analysis, parse_marked
from tirgum.segment.words import TRANSLITERATED, Spelling
from tirgum.support.files import read_lines
from tirgum.text.clean import clean
from tirgum.text.language import Language
from tirgum.text.transliterate import HOMOPHONES

BUNDLED_LABELS = RESOURCES / "labels/words.txt"


def labels_path(settings: Mapping[str, Any]) -> Path:
    """The file that a segmenter's `labels` names, or else our model-labelled words."""
    return Path(settings["labels"]).expanduser() if settings.get("labels") else BUNDLED_LABELS


def read_labels(path: Path, spelling: Spelling = TRANSLITERATED) -> list[Analysis]:
    """Read CoNLL-U if the name says so, and otherwise one word a line."""
    if path.name.lower().removesuffix(".gz").endswith(".conllu"):
        return _read_treebank(path, spelling)
    return _read_word_list(path, spelling)


def _read_treebank(path: Path, spelling: Spelling) -> list[Analysis]:
    """Its distinct words. Running text holds numbers and marks too, so those are no fault."""
    from tirgum.segment.treebank import read_conllu

    tokens = read_conllu(path, Language("und", transliterate=spelling == TRANSLITERATED))
    labels = {tuple(token.pieces): token for token in tokens if not _fault(token, spelling)}
    if not labels:
        raise TirgumError(f"{path}: no labelled words in the script of the corpus")
    return list(labels.values())


def _read_word_list(path: Path, spelling: Spelling) -> list[Analysis]:
    lines = {
        number: line if spelling == TRANSLITERATED else line.translate(HOMOPHONES)
        for number, line in enumerate(map(clean, read_lines(path)), 1)
        if line and not line.startswith("#")
    }
    if not lines:
        raise TirgumError(f"{path}: no labelled words; write one a line, as in `zI* seber +e`")
    annotations = {number: _parse_annotation(line) for number, line in lines.items()}
    uses = Counter(piece for pieces in annotations.values() for piece in pieces)
    labels = []
    for number, line in lines.items():
        pieces = annotations[number]
        label = Analysis(pieces, _rarest(pieces, uses)) if pieces else parse_marked(line)
        if label is None:
            raise TirgumError(
                f"{path}, line {number}: {line!r} is not one marked word; write any prefixes, one "
                "stem, then any suffixes (`zI* seber +e`), or as Morfessor does, the word and "
                "then pieces that join to it (`zIsebere zI seber e`)"
            )
        if fault := _fault(label, spelling):
            raise TirgumError(f"{path}, line {number}: {fault}")
        labels.append(label)
    return labels


def _parse_annotation(line: str) -> tuple[str, ...]:
    """The pieces in Morfessor's `word piece piece, other pieces`, or none if it is not that."""
    word, _, analyses = line.partition(" ")
    pieces = tuple(analyses.partition(",")[0].split())
    return pieces if "".join(pieces) == word else ()


def _rarest(pieces: Sequence[str], uses: Mapping[str, int]) -> int:
    """Morfessor's format names no stem, but affixes recur more than stems do, and are shorter."""
    return min(range(len(pieces)), key=lambda at: (uses[pieces[at]], -len(pieces[at])))


def _fault(label: Analysis, spelling: Spelling) -> str | None:
    latin = spelling == TRANSLITERATED
    if not spelling.is_word(label.word):
        kind = "Tigrinya word in the Latin spelling that `tirgum transliterate` gives"
        return f"the pieces join to {label.word!r}, which is not a {kind if latin else 'word'}"
    if not all(spelling.can_cut(label.word, at) for at in accumulate(map(len, label.pieces[:-1]))):
        letter = "inside `sh`, before `W`" if latin else "inside a letter"
        return f"{str(label)!r} is cut {letter}, at a hyphen or after an apostrophe"
    return None

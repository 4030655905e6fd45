"""The ARPA text format."""

import html
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tirgum.errors import TirgumError
from tirgum.smt import trie
from tirgum.smt.lm.model import SPECIAL_WORDS, LanguageModel
from tirgum.support.arrays import Array, numbering
from tirgum.support.files import read_lines, write_lines

LOWEST = -100.0  # stands for log 0; as in KenLM, it is what <unk> gets in a model without it


def _arpa_lines(model: LanguageModel) -> Iterator[str]:
    words = SPECIAL_WORDS + [
        html.escape(word) if word in SPECIAL_WORDS else word
        for word in model.words[len(SPECIAL_WORDS) :]
    ]
    ngrams = trie.spell_nodes(model.keys, words)
    entries = zip(model.log_probs.tolist(), ngrams, model.log_backoffs.tolist(), strict=True)
    sizes = trie.level_sizes(model.keys)
    yield "\\data\\"
    yield from (f"ngram {order}={size}" for order, size in enumerate(sizes, 1))
    for order, size in enumerate(sizes, 1):
        yield f"\n\\{order}-grams:"
        for prob, ngram, backoff in islice(entries, size):
            yield f"{prob:.7g}\t{ngram}\t{backoff:.7g}" if backoff else f"{prob:.7g}\t{ngram}"
    yield "\n\\end\\"


def write_arpa(model: LanguageModel, path: Path) -> None:
    write_lines(path, _arpa_lines(model))


class _Section(NamedTuple):
    """The n-grams of one order."""

    numbers: list[int]  # of their lines
    lines: list[str]


def _sections(lines: list[str]) -> list[_Section]:
    numbers = [number for number, line in enumerate(lines, 1) if line.strip()]
    lines = [lines[number - 1].strip() for number in numbers]
    heads = [at for at, line in enumerate(lines) if line.startswith("\\")]
    if len(heads) < 3 or lines[heads[0]] != "\\data\\" or lines[heads[-1]] != "\\end\\":
        raise ValueError("it does not run from \\data\\ to \\end\\")
    header, *sections = (_Section(numbers[a + 1 : b], lines[a + 1 : b]) for a, b in pairwise(heads))
    counts = [f"ngram{order}={len(part.lines)}" for order, part in enumerate(sections, 1)]
    if ["".join(line.split()) for line in header.lines] != counts:
        raise ValueError("its header's counts do not match its entries")
    return sections


def _entries(section: _Section, order: int, words: dict[str, int]) -> tuple[Array, Array]:
    """Each n-gram's word numbers, and its probability and back-off."""
    ngrams: list[int] = []
    scores: list[float] = []
    for number, line in zip(*section, strict=True):
        fields = line.split()
        try:
            prob, backoff = float(fields[0]), float(" ".join(fields[order + 1 :]) or 0)
            if len(fields) <= order or not (prob <= -LOWEST and backoff <= -LOWEST):
                raise ValueError
            ngrams += [words[word] for word in fields[1 : order + 1]]
        except KeyError as word:
            raise ValueError(f"line {number}: {word} has no unigram") from None
        except ValueError:
            raise ValueError(
                f"line {number}: not a number, a {order}-gram and perhaps a back-off"
            ) from None
        scores += (prob, backoff)
    values = np.reshape(scores, (-1, 2)).clip(min=LOWEST).astype(np.float32)
    return np.array(ngrams, np.int64).reshape(-1, order), values


def _parse(sections: list[_Section]) -> LanguageModel:
    listed = [word for line in sections[0].lines for word in line.split()[1:2]]
    if "<unk>" not in listed:
        sections[0].numbers.append(0)
        sections[0].lines.append(f"{LOWEST} <unk>")
    if not {"<s>", "</s>"} <= set(listed):
        raise ValueError("it lacks <s> or </s>")
    words = numbering(dict.fromkeys(SPECIAL_WORDS + listed))
    keys: Array = np.empty(0, np.int64)
    values = []
    for order, section in enumerate(sections, 1):
        ngrams, scores = _entries(section, order, words)
        nodes = np.full(len(ngrams), trie.ROOT)
        for column in ngrams.T[:-1]:
            nodes, found = trie.children(keys, nodes, column)
            if not found.all():
                raise ValueError(f"line {section.numbers[found.argmin()]}: its context is missing")
        level, first = np.unique(trie.key_of(nodes, ngrams[:, -1]), return_index=True)
        keys = np.concatenate([keys, level])
        values.append(scores[first])
    return LanguageModel(list(words), keys, *np.concatenate(values).T.copy())


def read_arpa(path: Path) -> LanguageModel:
    try:
        return _parse(_sections(read_lines(path)))
    except ValueError as error:
        raise TirgumError(f"{path}: not a whole ARPA file: {error}") from None

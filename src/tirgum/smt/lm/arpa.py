"""The ARPA text format."""

import html
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from tirgum.errors import TirgumError
from tirgum.files import read_lines, write_lines
from tirgum.smt import trie
from tirgum.smt.arrays import Array, numbering
from tirgum.smt.lm.model import SPECIAL_WORDS, LanguageModel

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


def _sections(lines: list[str]) -> list[list[str]]:
    """The entries of each order."""
    lines = [line for line in lines if line.strip()]
    heads = [at for at, line in enumerate(lines) if line.startswith("\\")]
    if len(heads) < 3 or lines[heads[0]] != "\\data\\" or lines[heads[-1]] != "\\end\\":
        raise ValueError("it does not run from \\data\\ to \\end\\")
    header, *sections = (lines[a + 1 : b] for a, b in pairwise(heads))
    if [int(re.sub(".*=", "", line)) for line in header] != [len(part) for part in sections]:
        raise ValueError("its header's counts do not match its entries")
    return sections


def _parse(sections: list[list[str]]) -> LanguageModel:
    listed = [line.split()[1] for line in sections[0]]
    if "<unk>" not in listed:
        sections[0].append(f"{LOWEST} <unk>")
    if not {"<s>", "</s>"} <= set(listed):
        raise ValueError("it lacks <s> or </s>")
    numbers = numbering(dict.fromkeys(SPECIAL_WORDS + listed))
    keys: Array = np.empty(0, np.int64)
    values = []
    for order, section in enumerate(sections, 1):
        entries = [line.split() for line in section]
        columns = [np.array([numbers[e[n + 1]] for e in entries], np.int64) for n in range(order)]
        nodes = np.full(len(entries), trie.ROOT)
        for column in columns[:-1]:
            nodes, found = trie.children(keys, nodes, column)
            if not found.all():
                raise ValueError(f"the context of {section[found.argmin()]!r} is missing")
        level, first = np.unique(trie.key_of(nodes, columns[-1]), return_index=True)
        keys = np.concatenate([keys, level])
        scores = [(float(e[0]), float(e[-1]) if len(e) > order + 1 else 0.0) for e in entries]
        values.append(np.array(scores, np.float32).reshape(-1, 2)[first])
    log_probs, log_backoffs = np.concatenate(values).T.clip(min=LOWEST).copy()
    if not np.isfinite(log_probs + log_backoffs).all():
        raise ValueError("a score is not a number")
    return LanguageModel(list(numbers), keys, log_probs, log_backoffs)


def read_arpa(path: Path) -> LanguageModel:
    try:
        return _parse(_sections(read_lines(path)))
    except KeyError as word:
        raise TirgumError(f"{path}: not a whole ARPA file: {word} has no unigram") from None
    except (ValueError, IndexError) as error:
        raise TirgumError(f"{path}: not a whole ARPA file: {error}") from None

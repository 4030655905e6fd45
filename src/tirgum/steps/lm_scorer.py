"""What scores a language model: kenlm, or the decoder's own query where kenlm does not build."""

import math
from importlib.util import find_spec
from pathlib import Path

from tirgum.metrics.perplexity import Event, KenlmScorer, Scorer


class OwnScorer:
    def __init__(self, path: Path) -> None:
        from tirgum.smt import trie
        from tirgum.smt.lm.arpa import read_arpa
        from tirgum.smt.lm.query import LineScorer

        model = read_arpa(path)
        self._scorer = LineScorer(model)
        self.signature = f"order:{len(trie.level_sizes(model.keys))}|eos:yes|impl:tirgum"

    def events(self, line: str) -> list[Event]:
        return [Event(score / math.log(10), unknown) for score, unknown in self._scorer(line)]


def scorer_of(path: Path) -> Scorer:
    return KenlmScorer(path) if find_spec("kenlm") else OwnScorer(path)

"""One sentence's candidate translations, and their weights in MBR decoding."""

from collections import Counter
from typing import NamedTuple


class Candidates(NamedTuple):
    suggested: list[str]  # the first is the best of the system in morphemes
    sampled: list[str]  # from the network
    samples: int  # that were drawn, with those that were left out

    def weights(self, suggestions_share: float) -> dict[str, float]:
        """The more samples are left out, the more the suggestions decide."""
        weights = dict.fromkeys(self.suggested + self.sampled, 0.0)
        for texts, weight in (
            (self.suggested, suggestions_share / len(self.suggested)),
            (self.sampled, (1 - suggestions_share) / self.samples),
        ):
            for text, count in Counter(texts).items():
                weights[text] += count * weight
        return weights

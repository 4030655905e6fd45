"""One sentence's drafts, and the votes that they get."""

from collections import Counter
from typing import NamedTuple


class Ballot(NamedTuple):
    advised: list[str]  # the first is the best of the system in morphemes
    drawn: list[str]  # by the network
    draws: int  # that it made, with those that were left out

    def votes(self, advisers_share: float) -> dict[str, float]:
        """The more of its drafts the network loses, the more the advisers decide."""
        votes = dict.fromkeys(self.advised + self.drawn, 0.0)
        for drafts, vote in (
            (self.advised, advisers_share / len(self.advised)),
            (self.drawn, (1 - advisers_share) / self.draws),
        ):
            for draft, count in Counter(drafts).items():
                votes[draft] += count * vote
        return votes

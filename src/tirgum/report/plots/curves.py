"""What the plots show: a figure against the amount of training text, or by kind of line or word."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tirgum.metrics.metric import Metric
from tirgum.support.files import read_lines
from tirgum.text.escape import is_punctuation

_GROWTH_STEPS = 20
_LENGTH_GROUPS = 5
_FREQUENCY_TOPS = (0, 1, 4, 9, 99, 999)

Lines = Sequence[str]


class Curve(NamedTuple):
    scheme: str
    points: Mapping[int, float]
    seed: str = ""  # tells a scheme's repeats apart


@dataclass(frozen=True)
class Plot:
    x_label: str
    y_label: str
    curves: Sequence[Curve]
    groups: Sequence[str] = ()  # if given, an x is a place in these


def _first_lines(lines: Lines) -> dict[str, int]:
    """For each token, the number of the first line that holds it, counted from 1."""
    return {
        token: number for number in range(len(lines), 0, -1) for token in lines[number - 1].split()
    }


def _counts_within(numbers: Iterable[int], lines: int) -> dict[int, int]:
    """How many of the line numbers fall within each of a few growing parts of the text."""
    sizes = np.unique(np.ceil(np.linspace(0, lines, _GROWTH_STEPS + 1)[1:]).astype(int))
    counts = np.searchsorted(sorted(numbers), sizes, side="right")
    return dict(zip(sizes.tolist(), counts.tolist(), strict=True))


def growth(training: Mapping[str, Lines], test: Mapping[str, Lines]) -> tuple[Plot, Plot]:
    """The vocabulary and the OOV rate of each scheme, as its training text grows."""
    sizes, rates = [], []
    for scheme, lines in training.items():
        first = _first_lines(lines)
        tokens = " ".join(test[scheme]).split()
        known = _counts_within((first[token] for token in tokens if token in first), len(lines))
        sizes.append(Curve(scheme, _counts_within(first.values(), len(lines))))
        rates.append(Curve(scheme, {x: 100 - 100 * n / len(tokens) for x, n in known.items()}))
    amount = "Lines of training text"
    return Plot(amount, "Distinct tokens", sizes), Plot(amount, "OOV % of tokens", rates)


def _group_names(least: int, tops: Sequence[int]) -> list[str]:
    """Name the groups that end at each of `tops`, and the one above them."""
    starts = [least, *(top + 1 for top in tops)]
    names = [f"{a}–{b}" if a < b else str(a) for a, b in zip(starts, tops, strict=False)]
    return [*names, f"{starts[-1]}+"]


def score_by_length(
    metric: Metric, source: Lines, reference: Lines, outputs: Mapping[str, Lines]
) -> Plot:
    """The score of each of a few groups of test lines, as equal in size as ties allow."""
    lengths = np.array([len(line.split()) for line in source])
    cuts = np.quantile(lengths, np.arange(1, _LENGTH_GROUPS) / _LENGTH_GROUPS, method="lower")
    tops = np.unique(cuts[cuts < lengths.max()]).tolist()
    group_of = np.searchsorted(tops, lengths)
    members = [np.flatnonzero(group_of == group).tolist() for group in range(len(tops) + 1)]

    def scores(output: Lines) -> dict[int, float]:
        return {
            group: metric.score([output[at] for at in lines], [reference[at] for at in lines])
            for group, lines in enumerate(members)
        }

    curves = [Curve(scheme, scores(output)) for scheme, output in outputs.items()]
    names = _group_names(lengths.min(), tops)
    return Plot("Source tokens in the line", f"{metric.label} on plain text", curves, names)


def _words(line: str) -> Counter[str]:
    return Counter(token for token in line.split() if not is_punctuation(token))


def accuracy_by_frequency(training: Lines, reference: Lines, outputs: Mapping[str, Lines]) -> Plot:
    """The F1 of each output's words, grouped by how often the training text has them."""
    frequency = Counter(" ".join(training).split())
    wanted = list(map(_words, reference))

    def by_group(lines: Iterable[Counter[str]]) -> Counter[int]:
        words = (word for line in lines for word in line.elements())
        return Counter(bisect_left(_FREQUENCY_TOPS, frequency[word]) for word in words)

    in_reference = by_group(wanted)
    curves = []
    for scheme, output in outputs.items():
        written = list(map(_words, output))
        right = by_group(ours & theirs for ours, theirs in zip(written, wanted, strict=True))
        both = by_group(written) + in_reference
        curves.append(
            Curve(scheme, {at: 200 * right[at] / both[at] for at in sorted(in_reference)})
        )
    names = _group_names(0, _FREQUENCY_TOPS)
    return Plot("Times the word is in the training text", "Word F1 (%)", curves, names)


def tuning_plot(runs: Mapping[tuple[str, int], Path]) -> Plot:
    """From the tuning.tsv of each scheme and seed."""
    curves = []
    for (scheme, seed), path in runs.items():
        rounds = map(str.split, read_lines(path)[1:])
        curves.append(Curve(scheme, {int(at): float(bleu) for at, bleu in rounds}, str(seed)))
    return Plot("Round", "Phrase-based BLEU on the tuning set", curves)

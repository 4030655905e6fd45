"""Scoring one scheme's systems. Each step writes rows of scores.tsv, as JSON."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tirgum.errors import TirgumError
from tirgum.metrics.bootstrap import resample, signature
from tirgum.metrics.ngrams import PLAIN_METRICS
from tirgum.metrics.oov import OOV_SIGNATURE, oov_counts, oov_rate
from tirgum.metrics.perplexity import Event, join_events, perplexity
from tirgum.metrics.translation import METRICS
from tirgum.report.terms import PLAIN, WORDS, number_text, segments_of
from tirgum.segment import desegment, load_segmenter
from tirgum.segment.marks import group_words
from tirgum.steps.lm_scorer import scorer_of
from tirgum.support.files import read_lines, write_lines

Row = dict[str, Any]

# Pairs recur: test sets overlap, and joining leaves an unsegmented line as it was.
_TOKEN_METRICS, _PLAIN_METRICS = (
    [replace(metric, statistics=cache(metric.statistics)) for metric in metrics]
    for metrics in (METRICS, PLAIN_METRICS)
)
_scorer = lru_cache(1)(scorer_of)


@dataclass(frozen=True)
class Trial:
    """A system, and a test set in one of the two languages."""

    dataset: str
    testset: str
    scheme: str
    language: str

    def row(self, unit: str, metric: str, value: float, signature: str) -> Row:
        named = {key: vars(self)[key] for key in ("dataset", "testset", "scheme", "language")}
        return named | {
            "split": "test",
            "unit": unit,
            "metric": metric,
            "value": value,
            "signature": signature,
        }


@dataclass(frozen=True)
class Outputs(Trial):
    unit: str  # of the reference
    reference: Path
    translations: dict[int, Path]  # by seed


@dataclass(frozen=True)
class Side(Trial):
    """In the scheme's tokens."""

    test: Path
    training: Path
    modelled: Path  # the training text, with any monolingual text


@dataclass(frozen=True)
class Fit(Trial):
    test: Path
    arpa: Path
    seen: Path  # the model's text, in whole words


def _quality(outputs: Outputs, convert: Callable[[list[str]], list[str]]) -> Iterator[Row]:
    wanted, runs = read_lines(outputs.reference), []
    if not any(wanted):
        raise TirgumError(
            f"{outputs.reference}: the test set is empty; hold out more pairs with `test`, "
            "or take this one out of `datasets` or `extra_tests`"
        )
    for path in outputs.translations.values():
        if len(lines := read_lines(path)) != len(wanted):
            raise TirgumError(
                f"{path} has {len(lines)} lines but {outputs.reference} has {len(wanted)}"
            )
        runs.append(convert(lines))
    for metric in _PLAIN_METRICS if outputs.unit == PLAIN else _TOKEN_METRICS:
        found = resample(metric, [metric.by_segment(one, wanted) for one in runs], outputs.scheme)
        by_seed = map("{}:{}".format, outputs.translations, map(number_text, found.runs))
        yield outputs.row(outputs.unit, metric.name, found.value, signature(metric)) | {
            "ci_low": found.interval[0],
            "ci_high": found.interval[1],
            "sd": found.sd,
            "by_seed": " ".join(by_seed),
            "resampled": found,
        }


@lru_cache(4)
def _vocabulary(path: Path) -> set[str]:
    return set(" ".join(read_lines(path)).split())


def _unknown(side: Side) -> Iterator[Row]:
    lines, own = list(map(str.split, read_lines(side.test))), segments_of(side.scheme)
    tokens = ([token] for line in lines for token in line)
    words = (word for line in lines for word in group_words(line))
    for unit, counted in ((own, tokens), (WORDS, words)):
        rate = oov_rate(counted, _vocabulary(side.training))
        yield side.row(unit, "oov_rate", rate, OOV_SIGNATURE)
    for name, value in oov_counts(lines, _vocabulary(side.modelled)).items():
        yield side.row(own, name, value, "vocabulary:training+monolingual|eos:yes")


def _perplexities(fit: Fit) -> Iterator[Row]:
    """How well a model predicts the reference: per token, and per word."""
    model, seen = _scorer(fit.arpa), _vocabulary(fit.seen)
    tokens, words, seen_words = list[Event](), list[Event](), list[Event]()
    for line in read_lines(fit.test):
        events = model.events(line)
        joined = join_events(events, [*map(len, group_words(line.split())), 1])
        known = [*(word in seen for word in desegment(line).split()), True]
        tokens += events
        words += joined
        seen_words += [event for event, is_known in zip(joined, known, strict=True) if is_known]
    for unit, name, events, counted in (
        (segments_of(fit.scheme), "perplexity", tokens, "per:token|oov:included"),
        (WORDS, "perplexity", words, "per:word|oov:included"),
        (WORDS, "perplexity_seen", seen_words, "per:word|words:seen"),
    ):
        yield fit.row(unit, name, perplexity(events), f"{counted}|{model.signature}")


def systems(outputs: list[Outputs], sides: list[Side], fits: list[Fit], out: Path) -> None:
    rows: list[Row] = []
    for each in outputs:
        rows += _quality(
            each, (lambda lines: list(map(desegment, lines))) if each.unit == WORDS else list
        )
    rows += [row for side in sides for row in _unknown(side)]
    write_lines(out, [json.dumps(rows + [row for fit in fits for row in _perplexities(fit)])])


def recut(outputs: list[Outputs], segmenter: Path, out: Path) -> None:
    """Score an unsegmented system's output on another scheme's segments (System-1b and 1c)."""
    cut = load_segmenter(segmenter).segment_lines
    write_lines(out, [json.dumps([row for each in outputs for row in _quality(each, cut)])])

"""Score systems, with intervals.

SETTINGS is JSON: trials, as [dataset trained on, dataset tested on], and seeds. Each option that
repeats has a file for each trial, but --translation and --plain have one for each trial and seed.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tirgum.errors import TirgumError
from tirgum.files import read_lines
from tirgum.metrics.bootstrap import resample, signature
from tirgum.metrics.ngrams import PLAIN_METRICS
from tirgum.metrics.oov import OOV_SIGNATURE, oov_rate
from tirgum.metrics.perplexity import Event, Scorer, join_events, perplexity, summarise
from tirgum.metrics.translation import METRICS
from tirgum.report.measured import Measured, write_measured
from tirgum.report.scores import PLAIN, WORDS, Score, number_text, segments_of
from tirgum.segment import desegment, load_segmenter
from tirgum.segment.marks import group_words
from tirgum.steps import new_app, run
from tirgum.steps.lm_scorer import scorer_of
from tirgum.steps.options import File, Files

app = new_app(__doc__)

Lines = Sequence[str]

# Pairs recur: test sets overlap, and joining leaves an unsegmented line as it was.
_TOKEN_METRICS, _PLAIN_METRICS = (
    [replace(metric, statistics=cache(metric.statistics)) for metric in metrics]
    for metrics in (METRICS, PLAIN_METRICS)
)


class _Trial(NamedTuple):
    """One scheme's system on one test set."""

    dataset: str
    testset: str
    scheme: str
    reference: Path
    references: Lines
    outputs: dict[int, Lines]  # by seed

    def row(self, unit: str, metric: str, value: float, signature: str) -> Score:
        return Score(
            dataset=self.dataset,
            testset=self.testset,
            scheme=self.scheme,
            unit=unit,
            metric=metric,
            value=value,
            signature=signature,
        )


def _read_beside(path: Path, reference: Path, references: Lines) -> Lines:
    lines = read_lines(path)
    if len(lines) != len(references):
        raise TirgumError(f"{path} has {len(lines)} lines but {reference} has {len(references)}")
    return lines


def _trials(settings: str, scheme: str, translation: Files, reference: Files) -> Iterator[_Trial]:
    given = json.loads(settings)
    files = iter(translation)
    for (dataset, testset), path in zip(given["trials"], reference, strict=True):
        references = read_lines(path)
        if not any(references):
            raise TirgumError(
                f"{path}: the test set is empty; hold out more pairs with `test`, "
                "or take this one out of `datasets` or `extra_tests`"
            )
        outputs = {seed: _read_beside(next(files), path, references) for seed in given["seeds"]}
        yield _Trial(dataset, testset, scheme, path, references, outputs)


def _quality(trial: _Trial, unit: str, runs: Sequence[Lines], wanted: Lines) -> Iterator[Measured]:
    for metric in _PLAIN_METRICS if unit == PLAIN else _TOKEN_METRICS:
        found = resample(metric, [metric.by_segment(lines, wanted) for lines in runs], trial.scheme)
        by_seed = map("{}:{}".format, trial.outputs, map(number_text, found.runs))
        row = replace(
            trial.row(unit, metric.name, found.value, signature(metric)),
            ci_low=found.interval[0],
            ci_high=found.interval[1],
            sd=found.sd,
            by_seed=" ".join(by_seed),
        )
        yield Measured(row, found)


def _fit(trial: _Trial, model: Scorer, whole: Lines, seen: set[str]) -> Iterator[Measured]:
    """How well a model predicts the reference: per token, and per word."""
    tokens: list[Event] = []
    words: list[Event] = []
    seen_words: list[Event] = []
    for line, whole_line in zip(trial.references, whole, strict=True):
        events = model.events(line)
        joined = join_events(events, [*map(len, group_words(line.split())), 1])
        known = [*(word in seen for word in whole_line.split()), True]
        tokens += events
        words += joined
        seen_words += [event for event, is_known in zip(joined, known, strict=True) if is_known]
    for unit, counted, figures in (
        (segments_of(trial.scheme), "per:token|oov:included", summarise(tokens)),
        (WORDS, "per:word|oov:included", {"perplexity": perplexity(words)}),
        (WORDS, "per:word|words:seen", {"perplexity_seen": perplexity(seen_words)}),
    ):
        for name, value in figures.items():
            yield Measured(trial.row(unit, name, value, f"{counted}|{model.signature}"))


def _unknown(trial: _Trial, vocabulary: set[str]) -> Iterator[Measured]:
    lines = list(map(str.split, trial.references))
    tokens = ([token] for line in lines for token in line)
    words = (word for line in lines for word in group_words(line))
    for unit, counted in ((segments_of(trial.scheme), tokens), (WORDS, words)):
        yield Measured(trial.row(unit, "oov_rate", oov_rate(counted, vocabulary), OOV_SIGNATURE))


def _vocabulary(path: Path) -> set[str]:
    return {word for line in read_lines(path) for word in line.split()}


@app.command()
def systems(
    settings: str,
    scheme: str,
    output: Path,
    translation: Files,
    reference: Files,
    words: Files,
    plain: Files,
    plain_reference: Files,
    segmented: Files,
    training: Files,
    model: Files,
) -> None:
    """Score a scheme's systems on its segments (--reference), on whole words (--words) and on plain
    text (--plain, against --plain-reference).

    --segmented is the training text. --training is the whole-word text that the language model
    (--model) learnt from.
    """
    load, vocabulary = lru_cache(1)(scorer_of), lru_cache(2)(_vocabulary)
    found: list[Measured] = []
    trials = _trials(settings, scheme, translation, reference)
    for trial in _trials(settings, scheme, plain, plain_reference):
        found += _quality(trial, PLAIN, list(trial.outputs.values()), trial.references)
    for trial, uncut, cut, text, arpa in zip(
        trials, words, segmented, training, model, strict=True
    ):
        whole = _read_beside(uncut, trial.reference, trial.references)
        runs = list(trial.outputs.values())
        found += _quality(trial, segments_of(scheme), runs, trial.references)
        found += _quality(trial, WORDS, [list(map(desegment, lines)) for lines in runs], whole)
        found += _unknown(trial, vocabulary(cut))
        found += _fit(trial, load(arpa), whole, vocabulary(text))
    write_measured(output, found)


@app.command()
def recut(
    settings: str,
    baseline: str,
    scheme: str,
    output: Path,
    translation: Files,
    reference: Files,
    segmenter: File,
) -> None:
    """Score an unsegmented system's output on another scheme's segments (System-1b and 1c)."""
    cut = load_segmenter(segmenter).segment_lines
    found: list[Measured] = []
    for trial in _trials(settings, baseline, translation, reference):
        runs = list(map(cut, trial.outputs.values()))
        found += _quality(trial, segments_of(scheme), runs, trial.references)
    write_measured(output, found)


if __name__ == "__main__":
    run(app)

"""The cross-validations that the study's settings ask for."""

from collections.abc import Mapping
from typing import Any, NamedTuple

TAGGERS = {"baseline": "CRF, characters only", "crf": "CRF", "lstm": "LSTM", "bilstm": "BiLSTM"}


class Run(NamedTuple):
    segmenter: str  # a tagger, or else an entry of `segmenters`
    tags: str | None = None  # None for an entry of `segmenters`
    percent: int = 100  # of each fold's training words

    @property
    def name(self) -> str:
        """No two runs share it, since an entry's name has no dot."""
        share = f".{self.percent}" if self.percent < 100 else ""
        return f"{self.segmenter}.{self.tags}{share}" if self.tags else self.segmenter


def full_runs(study: Mapping[str, Any]) -> list[Run]:
    cells = [Run(tagger, tags) for tagger in study["taggers"] for tags in study["tags"]]
    return [*cells, *map(Run, study["others"])]


def curve_runs(study: Mapping[str, Any]) -> list[Run]:
    """Each curve ends with one of the full runs."""
    return [
        Run(tagger, study["tags"][0], percent)
        for tagger in study["curve_taggers"]
        if tagger in study["taggers"]
        for percent in [*sorted(study["curve_percents"]), 100]
    ]


def all_runs(study: Mapping[str, Any]) -> dict[str, Run]:
    return {run.name: run for run in full_runs(study) + curve_runs(study)}


def run_entry(run: Run, study: Mapping[str, Any], segmenters: Mapping[str, Any]) -> dict[str, Any]:
    """The run's segmenter, written as an entry of `segmenters`."""
    if not run.tags:
        return dict(segmenters[run.segmenter])
    if run.segmenter in ("lstm", "bilstm"):
        return {**study["networks"], "method": run.segmenter, "tags": run.tags}
    features = {"features": "characters"} if run.segmenter == "baseline" else {}
    return {**study["crf"], **features, "method": "crf", "tags": run.tags}

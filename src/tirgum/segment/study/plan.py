"""The study's settings, and the cross-validations that they ask for."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, field_validator

from tirgum.support.settings import Settings, Unique

TAGGERS = {"baseline": "CRF, characters only", "crf": "CRF", "lstm": "LSTM", "bilstm": "BiLSTM"}

_Taggers = Annotated[list[Literal["baseline", "crf", "lstm", "bilstm"]], Unique]


class Run(NamedTuple):
    segmenter: str  # a tagger, or else an entry of `segmenters`
    tags: str | None = None  # None for an entry of `segmenters`
    percent: int = 100  # of each fold's training words

    @property
    def name(self) -> str:
        """No two runs share it, since an entry's name has no dot."""
        share = f".{self.percent}" if self.percent < 100 else ""
        return f"{self.segmenter}.{self.tags}{share}" if self.tags else self.segmenter


class Study(Settings):
    """config/defaults.yaml gives the values, and explains each."""

    labels: str | None = Field(min_length=1)
    folds: int = Field(ge=2)
    seed: int
    taggers: _Taggers = Field(min_length=1)
    tags: Annotated[list[Literal["BIE", "BIES", "BIO", "BIOES"]], Unique] = Field(min_length=1)
    crf: dict[str, Any]
    networks: dict[str, Any]
    curve_taggers: _Taggers
    curve_percents: Annotated[list[Annotated[int, Field(ge=1, le=99)]], Unique]
    others: Annotated[list[str], Unique]
    treebank: Annotated[list[str], Unique] | None

    @field_validator("crf", "networks")
    @classmethod
    def _leaves_the_rest_to_the_study(cls, settings: dict[str, Any]) -> dict[str, Any]:
        for key in settings.keys() & {"method", "labels", "tags"}:
            raise ValueError(f"{key!r} is set by the study itself")
        return settings

    @property
    def full_runs(self) -> list[Run]:
        cells = [Run(tagger, tags) for tagger in self.taggers for tags in self.tags]
        return [*cells, *map(Run, self.others)]

    @property
    def curve_runs(self) -> list[Run]:
        """Each curve ends with one of the full runs."""
        return [
            Run(tagger, self.tags[0], percent)
            for tagger in self.curve_taggers
            if tagger in self.taggers
            for percent in [*sorted(self.curve_percents), 100]
        ]

    @property
    def runs(self) -> dict[str, Run]:
        return {run.name: run for run in self.full_runs + self.curve_runs}

    def entry(self, run: Run, segmenters: Mapping[str, Any]) -> dict[str, Any]:
        """The run's segmenter, written as an entry of `segmenters`."""
        if not run.tags:
            return dict(segmenters[run.segmenter])
        if run.segmenter in ("lstm", "bilstm"):
            return {**self.networks, "method": run.segmenter, "tags": run.tags}
        features = {"features": "characters"} if run.segmenter == "baseline" else {}
        return {**self.crf, **features, "method": "crf", "tags": run.tags}

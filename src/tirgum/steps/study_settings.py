"""What the workflow needs to know of the segmenter study before any job."""

from collections.abc import Mapping
from typing import Any

import yaml

from tirgum.bundle import RESOURCES
from tirgum.errors import TirgumError, errors_at
from tirgum.segment.methods import full_settings, method_class
from tirgum.segment.study.plan import Run, run_entry
from tirgum.steps.settings import check_schema, laid_over
from tirgum.text.target import Target


def study_settings(config: Mapping[str, Any]) -> dict[str, Any]:
    """The key `study` over its defaults, with `treebank` always a list."""
    defaults = yaml.safe_load((RESOURCES / "study/defaults.yaml").read_bytes())
    study = dict(laid_over(defaults, config.get("study", {})))
    check_schema(study, "study", "study")
    entries = config["segmenters"]
    if study["treebank"] is None:
        study["treebank"] = list(entries)
    for key in ("others", "treebank"):
        for name in study[key]:
            if name not in entries:
                raise TirgumError(
                    f"bad configuration: study.{key}: `segmenters` has no {name!r} "
                    f"({', '.join(entries)})"
                )
    return study


def checked_entry(
    run: Run, study: Mapping[str, Any], segmenters: Mapping[str, Any], target: Mapping[str, Any]
) -> dict[str, Any]:
    """Checked only when the study is asked for, so that no other target needs PyTorch."""
    entry = run_entry(run, study, segmenters)
    with errors_at(f"bad configuration: study: {run.segmenter}"):
        if "labels" in method_class(entry.get("method")).settings:
            entry["labels"] = study["labels"]
        full_settings(entry, Target(**target))
    return entry

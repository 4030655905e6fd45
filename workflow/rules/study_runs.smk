# What each of the study's cross-validations depends on, so that a change reruns no other.

import re
from types import SimpleNamespace

from tirgum.report.names import FORMATS
from tirgum.segment.labels import labels_path
from tirgum.segment.methods import method_class
from tirgum.segment.study.plan import all_runs
from tirgum.segment.study.published import PUBLISHED
from tirgum.steps.study_settings import checked_entry, study_settings

with refusing_faults():
    STUDY = study_settings(config)

STUDY_RUNS = all_runs(STUDY)
STUDY_RESULTS = f"{RESULTS}/segmenters"


def study_entry(wildcards):
    with refusing_faults():
        return checked_entry(STUDY_RUNS[wildcards.run], STUDY, config["segmenters"], TARGET)


def study_files(wildcards):
    entry = study_entry(wildcards)
    method = method_class(entry["method"])
    return outside(method.input_files(method.defaults() | entry))


def study_texts(wildcards):
    run = STUDY_RUNS[wildcards.run]
    return [] if run.tags else scheme_texts(SimpleNamespace(scheme=run.segmenter))

# What each scheme depends on, so that a change reruns that scheme and no other.

from tirgum.segment.methods import method_class
from tirgum.segment.methods.plugin import trust_in_jobs
from tirgum.steps.schemes import entry_files


def scheme_settings(wildcards):
    return config["segmenters"][wildcards.scheme]


def scheme_files(wildcards):
    return outside(entry_files(config, wildcards.scheme, TARGET))


def scheme_texts(wildcards):
    settings = scheme_settings(wildcards)
    if not method_class(settings["method"]).reads_text:
        return []
    unlabelled = expand(UNLABELLED, source=settings.get("unlabelled", []))
    return [fill(f"{TEXT}.ti", dataset="verse", split="train"), *unlabelled]


with refusing_faults():
    for name in SCHEMES:
        entry_files(config, name, TARGET)

# Naming a plug-in in the config is asking for it to run, in any step that loads its segmenter.
trust_in_jobs(config["segmenters"].values())

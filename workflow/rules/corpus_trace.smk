# The two tables that say what became of each line, gathered from the steps' notes.


rule alignment_record:
    input:
        notes=expand(TEXT_NOTES, text=TEXTS),
    output:
        record=ALIGNMENT_RECORD,
    log:
        f"{LOGS}/corpus/alignment.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/trace", "corpus/trace"),
    shell:
        step("trace alignment {output.record:q} {input.notes:q}")


rule trace:
    """Every line of any source that was dropped or changed, with the reason."""
    input:
        notes=expand(TEXT_NOTES, text=TEXTS)
        + expand(DATASET_NOTES, dataset=DATASETS)
        + expand(UNLABELLED_NOTES, source=UNLABELLED_SOURCES),
        pairs=expand(f"{TEXT}.{{side}}", dataset=DATASETS, split="train", side=["id", "en"]),
        segmented=expand(SEGMENTED, dataset=DATASETS, scheme=SCHEMES, split="train"),
    output:
        trace=TRACE,
    log:
        f"{LOGS}/corpus/trace.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/trace"),
        max_length=RECIPE["max_length"],
        segmented=lambda wildcards, input: [f"--segmented={path}" for path in input.segmented],
    shell:
        step(
            "trace lines {output.trace:q} {params.max_length} {input.notes:q} {params.segmented:q}"
        )

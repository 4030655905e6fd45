# The two tables that say what became of each line, gathered from the steps' notes.


rule alignment_record:
    input:
        notes=expand(TEXT_NOTES, text=TEXTS),
        provenance=provenance("alignment_record"),
    output:
        record=ALIGNMENT_RECORD,
    log:
        f"{LOGS}/corpus/alignment.log",
    conda:
        CONDA
    params:
        job=job_of("alignment_record"),
    shell:
        step("trace alignment {output.record:q} {input.notes:q}")


rule trace:
    """Every line of any source that was dropped or changed, with the reason."""
    input:
        # Cleaning's notes come first, since they know where a pair that slipped came from.
        notes=expand([CLEANING_NOTES, TEXT_NOTES], text=TEXTS)
        + expand(DATASET_NOTES, dataset=DATASETS)
        + expand(UNLABELLED_NOTES, source=UNLABELLED_SOURCES),
        pairs=expand(f"{TEXT}.{{side}}", dataset=DATASETS, split="train", side=["id", "en"]),
        segmented=expand(SEGMENTED, dataset=DATASETS, scheme=SCHEMES, split="train"),
        provenance=provenance("trace"),
    output:
        trace=TRACE,
    log:
        f"{LOGS}/corpus/trace.log",
    conda:
        CONDA
    params:
        max_length=RECIPE["max_length"],
        segmented=lambda wildcards, input: [f"--segmented={path}" for path in input.segmented],
        job=job_of("trace"),
    shell:
        step(
            "trace lines {output.trace:q} {params.max_length} {input.notes:q} {params.segmented:q}"
        )

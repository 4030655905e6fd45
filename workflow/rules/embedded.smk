from tirgum.recipes.best.settings import is_best


include: "models.smk"


ALL_CORES = workflow.resource_settings.cores or 1  # `snakemake --report` is given none
# The recipe best builds its own language models, so this one only gives the perplexities.
LM_PART = temp(directory(f"{SYSTEM}/lm")) if is_best(RECIPE) else directory(f"{MODEL}/lm")


rule compile_kernels:
    """Compile once, beside the corpus stage, so that no two jobs compile the same kernel."""
    output:
        touch(f"{RESULTS}/provenance/kernels"),
    log:
        f"{LOGS}/kernels.log",
    priority: 1
    conda:
        CONDA
    shell:
        step("embedded compile-kernels", recorded=False)


rule language_model:
    input:
        text=fill(SEGMENTED, split=LM_SPLIT),
        provenance=provenance("language_model"),
    output:
        arpa=LANGUAGE_MODEL,
        folder=LM_PART,
    log:
        f"{SYSTEM_LOGS}/lm.log",
    conda:
        CONDA
    params:
        order=RECIPE["lm_order"],
        job=job_of("language_model"),
    shell:
        step(
            "embedded language-model {input.text:q} {output.arpa:q} {output.folder:q} {params.order}"
        )


include: f"embedded_{'best' if is_best(RECIPE) else 'paper'}.smk"


rule decode:
    input:
        **TRAINED,
        source=fill(f"{TEXT}.en", dataset="{testset}", split="test"),
        provenance=provenance("decode"),
    output:
        translation=TRANSLATION,
    log:
        f"{SYSTEM_LOGS}/test-{{testset}}.log",
    conda:
        CONDA
    threads: ALL_CORES
    params:
        job=job_of("decode"),
    shell:
        step("embedded decode {input.settings:q} {input.source:q} {output.translation:q} {threads}")


rule translate:
    """What `tirgum translate` gives for the test set as it was written."""
    input:
        **TRAINED,
        source=PLAIN_SOURCE,
        provenance=provenance("translate"),
    output:
        translation=PLAIN,
    log:
        f"{SYSTEM_LOGS}/plain-{{testset}}.log",
    conda:
        CONDA
    threads: ALL_CORES
    params:
        job=job_of("translate"),
    shell:
        step(
            "embedded translate {input.settings:q} {input.source:q} {output.translation:q} {threads}"
        )

from tirgum.recipes.best.settings import is_best


include: "models.smk"


ALL_CORES = workflow.resource_settings.cores or 1  # `snakemake --report` is given none
# The recipe best builds its own language models, so this one only gives the perplexities.
LM_PART = temp(directory(f"{SYSTEM}/lm")) if is_best(RECIPE) else directory(f"{MODEL}/lm")


rule compile_kernels:
    """Compile once, beside the corpus stage, so that no two jobs compile the same kernel."""
    output:
        touch(f"{RESULTS}/.kernels"),
    log:
        f"{LOGS}/kernels.log",
    priority: 1
    conda:
        CONDA
    shell:
        step("embedded compile-kernels")


rule language_model:
    input:
        text=fill(SEGMENTED, split=LM_SPLIT),
    output:
        arpa=LANGUAGE_MODEL,
        folder=LM_PART,
    log:
        f"{SYSTEM_LOGS}/lm.log",
    conda:
        CONDA
    params:
        order=RECIPE["lm_order"],
        code=code_digest("steps/embedded", "smt/lm/estimate"),
    shell:
        step(
            "embedded language-model {input.text:q} {output.arpa:q} {output.folder:q} {params.order}"
        )


include: f"embedded_{'best' if is_best(RECIPE) else 'paper'}.smk"


rule decode:
    input:
        **TRAINED,
        source=fill(f"{TEXT}.en", dataset="{testset}", split="test"),
    output:
        translation=TRANSLATION,
    log:
        f"{SYSTEM_LOGS}/test-{{testset}}.log",
    conda:
        CONDA
    threads: ALL_CORES
    params:
        code=code_digest("steps/embedded", "recipes/engine", "recipes/store"),
    shell:
        step("embedded decode {input.settings:q} {input.source:q} {output.translation:q} {threads}")

rule align:
    input:
        source=fill(f"{TEXT}.en", split="train"),
        target=fill(SEGMENTED, split="train"),
        kernels=ancient(rules.compile_kernels.output),
        provenance=provenance("align"),
    output:
        links=f"{SYSTEM}/alignment.txt",
    log:
        f"{SYSTEM_LOGS}/alignment.log",
    conda:
        CONDA
    threads: 4  # two chains in each direction
    params:
        max_length=RECIPE["max_length"],
        seed=seed_of,
        job=job_of("align"),
    shell:
        step(
            "embedded align {input.source:q} {input.target:q} {output.links:q}"
            " {params.max_length} {params.seed} {threads}"
        )


rule build_model:
    input:
        source=rules.align.input.source,
        target=rules.align.input.target,
        links=rules.align.output.links,
        provenance=provenance("build_model"),
    output:
        folder=directory(f"{MODEL}/phrases"),
    log:
        f"{SYSTEM_LOGS}/phrases.log",
    conda:
        CONDA
    threads: 2  # one for each language
    params:
        max_length=RECIPE["max_length"],
        longest=RECIPE["max_phrase_length"],
        job=job_of("build_model"),
    shell:
        step(
            "embedded phrases {input.source:q} {input.target:q} {input.links:q} {output.folder:q}"
            " {params.max_length} {params.longest} {threads}"
        )


rule tune:
    input:
        source=fill(f"{TEXT}.en", split="tune"),
        target=fill(SEGMENTED, split="tune"),
        lm=rules.language_model.output.folder,
        phrases=rules.build_model.output.folder,
        provenance=provenance("tune"),
    output:
        settings=f"{MODEL}/model.json",
        curve=TUNING,
    log:
        f"{SYSTEM_LOGS}/tune.log",
    conda:
        CONDA
    threads: ALL_CORES
    params:
        recipe=as_json(RECIPE),
        target=as_json(TARGET),
        seed=seed_of,
        job=job_of("tune"),
    shell:
        step(
            "embedded tune {input.source:q} {input.target:q} {output.settings:q} {output.curve:q}"
            " {params.recipe:q} {params.seed} {threads} --target {params.target:q}"
        )


TRAINED = {
    "settings": rules.tune.output.settings,
    "lm": rules.tune.input.lm,
    "phrases": rules.tune.input.phrases,
}

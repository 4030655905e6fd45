MODEL = SYSTEM + "/model"
ENGINE_CORE = ("steps/embedded", "smt/arrays", "smt/trie", "smt/store")


rule compile_kernels:
    """Compile once, beside the corpus stage, so that no two jobs compile the same kernel."""
    output:
        touch(RESULTS + "/.kernels"),
    log:
        LOGS + "/kernels.log",
    priority: 1
    shell:
        step("embedded compile-kernels")


rule language_model:
    input:
        text=fill(SEGMENTED, split=LM_SPLIT),
    output:
        arpa=LANGUAGE_MODEL,
        folder=directory(MODEL + "/lm"),
    log:
        SYSTEM_LOGS + "/lm.log",
    params:
        order=RECIPE["lm_order"],
        code=code_digest(*ENGINE_CORE, "smt/lm"),
    shell:
        step(
            "embedded language-model {input.text:q} {output.arpa:q} {output.folder:q} {params.order}"
        )


rule align:
    input:
        source=fill(TEXT, split="train") + ".en",
        target=fill(SEGMENTED, split="train"),
        kernels=ancient(rules.compile_kernels.output),
    output:
        links=SYSTEM + "/alignment.txt",
    log:
        SYSTEM_LOGS + "/alignment.log",
    threads: 4  # two chains in each direction
    params:
        max_length=RECIPE["max_length"],
        seed=seed_of,
        code=code_digest(*ENGINE_CORE, "smt/align"),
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
    output:
        folder=directory(MODEL + "/phrases"),
    log:
        SYSTEM_LOGS + "/phrases.log",
    threads: 2  # one for each language
    params:
        max_length=RECIPE["max_length"],
        longest=RECIPE["max_phrase_length"],
        code=code_digest(*ENGINE_CORE, "smt/phrases"),
    shell:
        step(
            "embedded phrases {input.source:q} {input.target:q} {input.links:q} {output.folder:q}"
            " {params.max_length} {params.longest} {threads}"
        )


rule tune:
    input:
        source=fill(TEXT, split="tune") + ".en",
        target=fill(SEGMENTED, split="tune"),
        lm=rules.language_model.output.folder,
        phrases=rules.build_model.output.folder,
    output:
        settings=MODEL + "/model.json",
        curve=TUNING,
    log:
        SYSTEM_LOGS + "/tune.log",
    threads: workflow.cores
    params:
        recipe=as_json(RECIPE),
        seed=seed_of,
        code=code_digest(
            *ENGINE_CORE,
            "smt/features",
            "smt/train",
            "smt/decoder",
            "smt/tune",
            "steps/tuning_curve",
        ),
    shell:
        step(
            "embedded tune {input.source:q} {input.target:q} {output.settings:q} {output.curve:q}"
            " {params.recipe:q} {params.seed} {threads}"
        )


rule decode:
    input:
        source=fill(TEXT, dataset="{testset}", split="test") + ".en",
        settings=rules.tune.output.settings,
        lm=rules.tune.input.lm,
        phrases=rules.tune.input.phrases,
    output:
        translation=TRANSLATION,
    log:
        SYSTEM_LOGS + "/test-{testset}.log",
    threads: workflow.cores
    params:
        code=code_digest(*ENGINE_CORE, "smt/features", "smt/decoder"),
    shell:
        step("embedded decode {input.settings:q} {input.source:q} {output.translation:q} {threads}")

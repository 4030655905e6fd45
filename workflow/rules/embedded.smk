from tirgum.recipes.recipe import TrainingFiles

with refusing_faults():
    RECIPE.check()

ALL_CORES = workflow.resource_settings.cores or 1  # `snakemake --report` is given none
FILES = TrainingFiles(
    source=PLAN.system_text(SOURCE, "train"),
    target=PLAN.system_text(TARGET, "train"),
    tuning_source=PLAN.system_text(SOURCE, "tune"),
    tuning_target=PLAN.system_text(TARGET, "tune"),
    monolingual=PLAN.system_text(TARGET, PLAN.lm_split),
    background=PATHS.background,
    sides=PATHS.sides,
)._asdict()


rule compile_kernels:
    """Compile once, beside the corpus stage, so that no two jobs compile the same kernel."""
    output:
        touch(f"{PLAN.config.results}/provenance/kernels"),
    log:
        f"{LOGS}/kernels.log",
    priority: 1
    conda:
        CONDA
    shell:
        f"{PYTHON} -m tirgum.steps.embedded 2>&1 | tee {{log:q}} >&2"


for stage in RECIPE.stages():
    made = {name: f"{PATHS.system}/{path}" for name, path in stage.outputs.items()}
    FILES |= made

    rule:
        name:
            stage.name
        input:
            **{name: FILES[name] for name in stage.inputs},
            # A stage that runs no kernel has no threads, and need not wait.
            kernels=ancient(rules.compile_kernels.output) if stage.takes("threads") else [],
            provenance=provenance(stage.name),
        output:
            **{
                name: path if "." in stage.outputs[name] else directory(path)
                for name, path in made.items()
            },
        log:
            f"{SYSTEM_LOGS}/{stage.name}.log",
        conda:
            CONDA
        threads: stage.threads or ALL_CORES
        params:
            function=f"{stage.run.__module__}:{stage.run.__name__}",
            job=job_of(
                stage.name, **stage.settings, **{"seed": seed_of} if stage.takes("seed") else {}
            ),
        shell:
            step("{params.function}", package="")


MODEL = {name: path for name, path in FILES.items() if str(path).startswith(f"{PATHS.model}/")}


rule decode:
    input:
        **MODEL,
        source=fill(PATHS.words, dataset="{testset}", split="test", language=SOURCE.suffix),
        provenance=provenance("decode"),
    output:
        out=PATHS.tokens,
    log:
        f"{SYSTEM_LOGS}/test-{{testset}}.log",
    conda:
        CONDA
    threads: ALL_CORES
    params:
        job=job_of("decode"),
    shell:
        step("embedded:decode")


rule translate:
    """What `tirgum translate` gives for the test set as it was written."""
    input:
        **MODEL,
        source=PATHS.plain_source,
        provenance=provenance("translate"),
    output:
        out=PATHS.plain,
    log:
        f"{SYSTEM_LOGS}/plain-{{testset}}.log",
    conda:
        CONDA
    threads: ALL_CORES
    params:
        job=job_of("translate"),
    shell:
        step("embedded:translate")

include: "study_runs.smk"
include: "treebank.smk"


# One job runs all the folds, since importing PyTorch takes as long as a small fold.
rule cross_validate:
    input:
        labels=outside([labels_path(STUDY)]),
        sample=outside([PUBLISHED]),
        files=study_files,
        texts=study_texts,
        provenance=provenance("cross_validate"),
    output:
        guesses=f"{STUDY_RESULTS}/guesses/{{run}}.txt",
    log:
        f"{LOGS}/segmenters/guesses/{{run}}.log",
    wildcard_constraints:
        run="|".join(map(re.escape, STUDY_RUNS)),
    conda:
        CONDA
    params:
        settings=lambda wildcards: json.dumps(study_entry(wildcards), sort_keys=True),
        percent=lambda wildcards: STUDY_RUNS[wildcards.run].percent,
        folds=STUDY["folds"],
        seed=STUDY["seed"],
        target=as_json(TARGET),
        job=job_of("cross_validate"),
    shell:
        step(
            "study guess {input.labels:q} {output.guesses:q} {input.texts:q}"
            " --settings {params.settings:q} --percent {params.percent}"
            " --folds {params.folds} --seed {params.seed} --target {params.target:q}"
        )


rule study_tables:
    input:
        labels=outside([labels_path(STUDY)]),
        published=outside([PUBLISHED]),
        guesses=expand(rules.cross_validate.output.guesses, run=STUDY_RUNS),
        provenance=provenance("study_tables"),
    output:
        tables=expand(
            f"{STUDY_RESULTS}/{{name}}.{{suffix}}",
            name=["table4", "table6", "boundaries", "table7", "table8", "learning-curve"],
            suffix=FORMATS,
        ),
        plots=multiext(f"{STUDY_RESULTS}/learning-curve", ".svg", ".pdf"),
    log:
        f"{LOGS}/segmenters/tables.log",
    conda:
        CONDA
    params:
        guesses=lambda wildcards, input: str(Path(input.guesses[0]).parent),
        folder=lambda wildcards, output: str(Path(output.tables[0]).parent),
        settings=as_json({key: value for key, value in STUDY.items() if key != "treebank"}),
        target=as_json(TARGET),
        job=job_of("study_tables"),
    shell:
        step(
            "study tables {input.labels:q} {params.guesses:q} {params.folder:q}"
            " --settings {params.settings:q} --target {params.target:q}"
        )


rule segmenters:
    input:
        rules.study_tables.output,
        rules.treebank.output if STUDY["treebank"] else [],

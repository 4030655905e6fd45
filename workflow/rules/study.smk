include: "study_runs.smk"
include: "treebank.smk"


# One job runs all the folds, since importing PyTorch takes as long as a small fold.
rule cross_validate:
    input:
        labels=labels_path(STUDY),
        sample=PUBLISHED,
        files=study_files,
        texts=study_texts,
    output:
        guesses=f"{STUDY_RESULTS}/guesses/{{run}}.txt",
    log:
        f"{LOGS}/segmenters/guesses/{{run}}.log",
    wildcard_constraints:
        run="|".join(map(re.escape, STUDY_RUNS)),
    conda:
        CONDA
    params:
        code=study_code,
        settings=lambda wildcards: json.dumps(study_entry(wildcards), sort_keys=True),
        percent=lambda wildcards: STUDY_RUNS[wildcards.run].percent,
        folds=STUDY["folds"],
        seed=STUDY["seed"],
        target=as_json(TARGET),
    shell:
        step(
            "study guess {input.labels:q} {output.guesses:q} {input.texts:q}"
            " --settings {params.settings:q} --percent {params.percent}"
            " --folds {params.folds} --seed {params.seed} --target {params.target:q}"
        )


rule study_tables:
    input:
        labels=labels_path(STUDY),
        published=PUBLISHED,
        guesses=expand(rules.cross_validate.output.guesses, run=STUDY_RUNS),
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
        code=code_digest("steps/study"),
        guesses=lambda wildcards, input: str(Path(input.guesses[0]).parent),
        folder=lambda wildcards, output: str(Path(output.tables[0]).parent),
        settings=as_json({key: value for key, value in STUDY.items() if key != "treebank"}),
        target=as_json(TARGET),
    shell:
        step(
            "study tables {input.labels:q} {params.guesses:q} {params.folder:q}"
            " --settings {params.settings:q} --target {params.target:q}"
        )


rule segmenters:
    input:
        rules.study_tables.output,
        rules.treebank.output if STUDY["treebank"] else [],

import re

from tirgum.report.tables.names import FORMATS
from tirgum.segment.labels import BUNDLED_LABELS, labels_path
from tirgum.segment.store import BUNDLED_SEGMENTER
from tirgum.segment.study.published import PUBLISHED
from tirgum.workflow.schemes import files_of

STUDY = PLAN.config.study
LABELS = outside([labels_path({"labels": STUDY.labels})])[0]
GUESSES = {run: Path(f"{PATHS.study}/guesses/{run}.txt") for run in STUDY.runs}
ON_TREEBANK = {
    name: Path(fill(PATHS.segmenter, scheme=name, side=""))
    for name, entry in PLAN.config.segmenters.items()
    if "method" in entry and (STUDY.treebank is None or name in STUDY.treebank)
}


rule cross_validate:
    """One job runs all the folds, since importing PyTorch takes as long as a small fold."""
    input:
        labels=LABELS,
        files=lambda job: outside([PUBLISHED, *files_of(study_entry(job), SCHEMES.main)]),
        texts=lambda job: SCHEMES.training_texts(study_entry(job), SCHEMES.main),
        provenance=provenance("cross_validate"),
    output:
        out=f"{PATHS.study}/guesses/{{run}}.txt",
    log:
        f"{LOGS}/segmenters/guesses/{{run}}.log",
    wildcard_constraints:
        run="|".join(map(re.escape, STUDY.runs)),
    conda:
        CONDA
    params:
        job=job_of(
            "cross_validate",
            entry=study_entry,
            language=SCHEMES.main,
            folds=STUDY.folds,
            seed=STUDY.seed,
            percent=lambda job: STUDY.runs[job.run].percent,
        ),
    shell:
        step("study:guess")


rule study_tables:
    input:
        labels=LABELS,
        published=outside([PUBLISHED]),
        files=files_in(GUESSES),
        provenance=provenance("study_tables"),
    output:
        tables=expand(
            f"{PATHS.study}/{{name}}.{{suffix}}",
            name=["table4", "table6", "boundaries", "table7", "table8", "learning-curve"],
            suffix=FORMATS,
        ),
        plots=multiext(f"{PATHS.study}/learning-curve", ".svg", ".pdf"),
    log:
        f"{LOGS}/segmenters/tables.log",
    conda:
        CONDA
    params:
        job=job_of(
            "study_tables",
            guesses=GUESSES,
            study=STUDY.model_copy(update={"treebank": None}),
            language=SCHEMES.main,
            folder=Path(PATHS.study),
        ),
    shell:
        step("study:tables")


rule treebank:
    input:
        files=files_in(ON_TREEBANK),
        bundled=outside([BUNDLED_SEGMENTER, BUNDLED_LABELS]),
        download=PLAN.downloads("ees-res-treebank")[0],
        provenance=provenance("treebank"),
    output:
        tables=expand(f"{PATHS.study}/treebank.{{suffix}}", suffix=FORMATS),
    log:
        f"{LOGS}/segmenters/treebank.log",
    conda:
        CONDA
    params:
        job=job_of(
            "treebank",
            segmenters=ON_TREEBANK,
            source=PLAN.find_source("ees-res-treebank"),
            data=PLAN.corpus.data_label,
            folder=Path(PATHS.study),
        ),
    shell:
        step("study:treebank")


rule segmenters:
    input:
        rules.study_tables.output,
        rules.treebank.output if ON_TREEBANK else [],

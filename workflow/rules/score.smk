from tirgum.report.tables.names import table_names

TABLE_NAMES = table_names(PLAN.datasets, list(PLAN.splits.extra_tests), SCHEMES.names)
SYSTEMS = lambda job: arguments.systems(PLAN, job.scheme)
RECUT = lambda job: arguments.recut(PLAN, job.baseline, job.scheme)


rule score_systems:
    """Score one scheme's systems, on its own segments, on whole words and on plain text."""
    input:
        files=lambda job: files_in(SYSTEMS(job)),
        provenance=provenance("score_systems"),
    output:
        out=PATHS.scheme_scores,
    log:
        f"{LOGS}/scores/{{scheme}}/own.log",
    conda:
        CONDA
    params:
        job=job_of("score_systems", SYSTEMS),
    shell:
        step("score:systems")


rule score_recut:
    """The baseline in a scheme's tokens (System-1b and 1c): the unsegmented output, cut by it."""
    input:
        files=lambda job: files_in(RECUT(job)),
        provenance=provenance("score_recut"),
    output:
        out=PATHS.recut_scores,
    log:
        f"{LOGS}/scores/{{baseline}}/cut-by-{{scheme}}.log",
    conda:
        CONDA
    params:
        job=job_of("score_recut", RECUT),
    shell:
        step("score:recut")


rule scores:
    """Every score, paired test and corpus count, as one long table."""
    input:
        files=files_in(arguments.scores(PLAN)),
        provenance=provenance("scores"),
    output:
        out=report(
            PATHS.scores,
            caption="../report/scores.rst",
            category="Summary",
            labels={"file": "scores.tsv"},
        ),
    log:
        f"{LOGS}/scores.log",
    conda:
        CONDA
    params:
        job=job_of("scores", **arguments.scores(PLAN)),
    shell:
        step("tables:gather")


rule tables:
    """The paper's tables and our comparisons, each as TSV, Markdown and LaTeX."""
    input:
        scores=PATHS.scores,
        files=files_in(arguments.tables(PLAN)),
        published=outside([RESOURCES / "published.yaml"]),
        exported=arguments.exported(PLAN),
        provenance=provenance("tables"),
    output:
        tables=[
            report(
                f"{PATHS.tables}/{name}.tsv",
                caption="../report/table.rst",
                category="Tables",
                labels={"table": name},
            )
            for name in TABLE_NAMES
        ],
        typeset=expand(
            f"{PATHS.tables}/{{name}}.{{suffix}}", name=TABLE_NAMES, suffix=["md", "tex"]
        ),
        data=PATHS.table_data,
    log:
        f"{LOGS}/tables.log",
    conda:
        CONDA
    params:
        job=job_of(
            "tables",
            tidies=["tables", "plain"],
            folder=Path(PATHS.tables),
            **arguments.tables(PLAN),
        ),
    shell:
        step("tables:write")


onsuccess:
    # A run with another target leaves older results unmentioned.
    made = [
        Path(one) for one in (PATHS.table_data, PATHS.report) if PLANNER.was_made(Path(one))
    ]
    if made:
        from tirgum.report.summary import summary

        files = map(Path, [PATHS.scores, PATHS.table_data, PATHS.tables, PATHS.trace])
        page = Path(PATHS.report) if Path(PATHS.report) in made else None
        print(f"\n{summary(*files, page)}", flush=True)

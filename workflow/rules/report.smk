from tirgum.report.html.assets import asset_files

PLOT = f"{PATHS.plots}/{{plot}}"
# Each plot's name, and that of its caption in workflow/report/.
CAPTIONS = {name: name for name in ["vocabulary", "oov", "length-bleu", "length-chrf", "frequency"]}
CAPTIONS |= {f"tuning-{dataset}": "tuning" for dataset in PLAN.datasets}
PICTURES = [
    {"svg": Path(fill(f"{PLOT}.svg", plot=plot)), "caption": ROOT / f"workflow/report/{name}.rst"}
    for plot, name in CAPTIONS.items()
]


rule plots:
    """What explains the scores, for the report and for papers."""
    input:
        files=files_in(arguments.plots(PLAN)),
        provenance=provenance("plots"),
    output:
        svg=[
            report(
                fill(f"{PLOT}.svg", plot=plot),
                caption=f"../report/{caption}.rst",
                category="Plots",
                labels={"plot": plot},
            )
            for plot, caption in CAPTIONS.items()
        ],
        others=expand(f"{PLOT}.{{format}}", plot=CAPTIONS, format=["pdf", "tsv"]),
    log:
        f"{LOGS}/plots.log",
    conda:
        CONDA
    params:
        job=job_of("plots", tidies=["plots"], folder=Path(PATHS.plots), **arguments.plots(PLAN)),
    shell:
        step("report:plots")


rule page:
    """The whole run as one file that works offline."""
    input:
        scores=PATHS.scores,
        tables=PATHS.table_data,
        alignment=PATHS.alignment_record,
        trace=PATHS.trace,
        plots=rules.plots.output.svg,
        texts=files_in(arguments.page(PLAN, config)),
        assets=outside([*asset_files(), *(picture["caption"] for picture in PICTURES)]),
        provenance=provenance("page"),
    output:
        out=report(
            PATHS.report,
            caption="../report/report.rst",
            category="Summary",
            labels={"file": "report.html"},
        ),
    log:
        f"{LOGS}/report.log",
    conda:
        CONDA
    params:
        job=job_of(
            "page",
            content=lambda job: content_digest(PLAN.sources.values()),
            pictures=PICTURES,
            **arguments.page(PLAN, config),
        ),
    shell:
        step("report:page")

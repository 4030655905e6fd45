from snakemake.utils import min_version

min_version("9.27")


report: "workflow/report/workflow.rst"


include: "workflow/rules/common.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/segment.smk"
include: f"workflow/rules/{config['engine']}.smk"
include: "workflow/rules/score.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/study.smk"
include: "workflow/rules/run.smk"


rule all:
    default_target: True
    input:
        rules.tables.output,
        TRACE,
        ALIGNMENT_RECORD,
        rules.plots.output,
        rules.page.output,

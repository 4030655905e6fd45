from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/segment.smk"
include: f"workflow/rules/{config['engine']}.smk"
include: "workflow/rules/score.smk"


rule all:
    default_target: True
    input:
        rules.tables.output,
        TRACE,
        ALIGNMENT_RECORD,

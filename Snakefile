from snakemake.utils import min_version

from tirgum.workflow.terminal import calm_terminal

min_version("9.27")


report: "workflow/report/workflow.rst"


include: "workflow/rules/common.smk"
include: "workflow/rules/corpus.smk"
include: "workflow/rules/segment.smk"
include: f"workflow/rules/{PLAN.config.engine}.smk"
include: "workflow/rules/score.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/study.smk"


rule all:
    default_target: True
    input:
        rules.tables.output,
        PATHS.trace,
        PATHS.alignment_record,
        rules.plots.output,
        rules.page.output,


rule models:
    """Each system's model folder, with no testing or scoring."""
    input:
        expand(
            f"{PATHS.model}/model.json", dataset=PLAN.datasets, scheme=SCHEMES.names, repeat=[""]
        ),


# Keeping runs apart, going on after a kill, and the terminal. A module leaves these to its host.
if workflow.is_main_process and workflow.modifier.is_main_snakefile():
    RUN_LOCK.take_over()
    asked = workflow.output_settings
    if asked.dryrun:
        RUN_LOCK.release()
    elif not (asked.verbose or asked.printshellcmds or asked.show_failed_logs):
        calm_terminal(logger, RUN_LOCK)


onstart:
    if workflow.is_main_process and RUN_LOCK.in_use():
        sys.exit(f"error: {RUN_LOCK.refusal}")
    # Only the rules that run Moses' programs have a container.
    for job in [job for job in workflow.dag.needrun_jobs() if job.rule.container_img][:1]:
        where = {
            "container_img": INSTALL.image and job.container_img_path,
            "singularity_args": workflow.deployment_settings.apptainer_args,
        }
        with refusing_faults():
            check_install(INSTALL, lambda line: shell("{line}", line=line, read=True, **where))
            check_paths(INSTALL, Path(PLAN.config.results))


onerror:
    if workflow.is_main_process:
        print("Stopped. The same command goes on from here.", file=sys.stderr)

# Keeping runs apart, going on after a kill, and the terminal. A module leaves these to its host.
from tirgum.steps.terminal import calm_terminal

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
    if config["engine"] == "moses":
        check_moses()


onerror:
    if workflow.is_main_process:
        print("Stopped. The same command goes on from here.", file=sys.stderr)

# Keeping runs apart, going on after a kill, and the terminal. A module leaves these to its host.
from tirgum.steps.run_lock import RunLock
from tirgum.steps.terminal import calm_terminal

RUN_LOCK = RunLock(RESULTS)

if workflow.is_main_process and workflow.modifier.is_main_snakefile():
    RUN_LOCK.take_over()
    asked = workflow.output_settings
    if asked.dryrun:
        RUN_LOCK.release()
    elif not (asked.verbose or asked.printshellcmds or asked.show_failed_logs):
        calm_terminal(logger, RUN_LOCK)


onstart:
    if workflow.is_main_process:
        if RUN_LOCK.in_use():
            sys.exit(f"error: {RUN_LOCK.refusal}")
        # Jobs hold the lock too, since they outlive a kill that reaches only Snakemake.
        if RUN_LOCK.descriptor is not None:
            shell._process_args["pass_fds"] = [RUN_LOCK.descriptor]
    if config["engine"] == "moses":
        check_moses()


onerror:
    if workflow.is_main_process:
        print("Stopped. The same command goes on from here.", file=sys.stderr)

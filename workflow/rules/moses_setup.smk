# Finding Moses, checking it before any job, and running it.
from functools import partial

from snakemake.settings.types import DeploymentMethod

from tirgum.steps.moses_ini import check_recipe
from tirgum.steps.moses_install import check_install, check_paths, find_install, program_digests

with refusing_faults():
    check_recipe(RECIPE)
    INSTALL = find_install(
        config, DeploymentMethod.APPTAINER in workflow.deployment_settings.deployment_method
    )

MOSES_PATH = shlex.quote(INSTALL.search_path).replace("{", "{{").replace("}", "}}")
PLANNER.machine_paths.append(MOSES_PATH)
PLANNER.programs_in = partial(program_digests, INSTALL)


def moses_shell(script):
    """A script that finds Moses' programs, sorts by bytes, and logs its messages and CPU time.

    Moses says too much for a terminal, which gets only what the script passes to `tell`. The script
    also shares the run's lock and writes its outputs' records, as a step does.
    """
    lines = [
        "exec 3>&2 >{log:q} 2>&1; trap times EXIT",
        'tell() {{ echo "$*"; echo "$*" >&3; }}',
        f"export LC_ALL=C PATH={MOSES_PATH}:$PATH",
        "exec 9<>{params.job[lock]:q} && flock --shared --nonblock 9 || true",
        "rm -f {params.job[files]:q}",
        script,
        "echo $SECONDS >{params.job[seconds]:q}",
        "for file in {params.job[files]:q}; do",
        '    mkdir -p "$(dirname "$file")"; echo {params.job[record]:q} >"$file"',
        "done",
    ]
    return "\n".join(lines)


def check_moses():
    """Only the rules that run Moses' programs have a container."""
    jobs = [job for job in workflow.dag.needrun_jobs() if job.rule.container_img]
    if not jobs:
        return
    where = {
        "container_img": INSTALL.image and jobs[0].container_img_path,
        "singularity_args": workflow.deployment_settings.apptainer_args,
    }
    with refusing_faults():
        check_install(INSTALL, lambda line: shell("{line}", line=line, read=True, **where))
        check_paths(INSTALL, Path(RESULTS))

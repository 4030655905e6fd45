# Finding Moses, checking it before any job, and running it.
from snakemake.settings.types import DeploymentMethod

from tirgum.steps.moses_ini import check_recipe
from tirgum.steps.moses_install import check_install, check_paths, find_install

with refusing_faults():
    check_recipe(RECIPE)
    INSTALL = find_install(
        config, DeploymentMethod.APPTAINER in workflow.deployment_settings.deployment_method
    )


def moses_shell(script):
    """A script that finds Moses' programs, sorts by bytes, and logs its messages and CPU time.

    Moses says too much for a terminal, which gets only what the script passes to `tell`.
    """
    path = shlex.quote(INSTALL.search_path).replace("{", "{{").replace("}", "}}")
    lines = [
        "exec 3>&2 >{log:q} 2>&1; trap times EXIT",
        'tell() {{ echo "$*"; echo "$*" >&3; }}',
        f"export LC_ALL=C PATH={path}:$PATH",
        script,
    ]
    return "\n".join(lines)


def check_moses():
    jobs = [job for job in workflow.dag.needrun_jobs() if job.rule.name.startswith("moses_")]
    if not jobs:
        return
    where = {
        "container_img": INSTALL.image and jobs[0].container_img_path,
        "singularity_args": workflow.deployment_settings.apptainer_args,
    }
    with refusing_faults():
        check_install(INSTALL, lambda line: shell("{line}", line=line, read=True, **where))
        check_paths(INSTALL, Path(RESULTS))

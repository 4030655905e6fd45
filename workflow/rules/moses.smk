# The real programs. Every rule is plain shell, because published images have no modern Python.
from snakemake.settings.types import DeploymentMethod

from tirgum.smt.moses.ini import REORDERING
from tirgum.steps.moses_ini import check_recipe, untuned_ini
from tirgum.steps.moses_install import check_install, check_paths, find_install

check_recipe(RECIPE)

INSTALL = find_install(
    config, DeploymentMethod.APPTAINER in workflow.deployment_settings.deployment_method
)
MOSES = SYSTEM + "/moses"
MOSES_LOGS = SYSTEM_LOGS + "/moses"
# Rules that take seconds are marked `localrule`, so that they do not wait in a cluster's queue.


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
    check_install(INSTALL, lambda line: shell("{line}", line=line, read=True, **where))
    check_paths(INSTALL, Path(RESULTS))


onstart:
    check_moses()


include: "moses_align.smk"
include: "moses_model.smk"
include: "moses_decode.smk"

"""Where Moses and MGIZA++ are, in an image or on this machine, and whether they can run."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tirgum.config.settings import MosesSettings
from tirgum.errors import TirgumError
from tirgum.provenance.digests import digest_of

_MOSES_PROGRAMS = [
    "lmplz",
    "build_binary",
    "symal",
    "extract",
    "score",
    "consolidate",
    "lexical-reordering-score",
    "extractor",
    "mert",
    "evaluator",  # mert-moses.pl insists on these three, though MERT uses none
    "kbmira",
    "pro",
    "clean-corpus-n.perl",
    "giza2bal.pl",
    "get-lexical.perl",
    "mert-moses.pl",
]
_MGIZA_PROGRAMS = ["mkcls", "plain2snt", "snt2cooc", "mgiza"]
_SYSTEM_PROGRAMS = ["perl", "awk", "gzip", "sed", "sort"]


@dataclass(frozen=True)
class Install:
    decoder: str
    image: str | None  # None for a local install
    moses_root: str
    mgiza_root: str
    container: str = ""  # what rules name; Snakemake uses it only with --sdm apptainer

    @property
    def search_path(self) -> str:
        """The folders of the programs, as PATH lists them."""
        moses, mgiza = self.moses_root, self.mgiza_root
        return f"{moses}/bin:{moses}/scripts/training:{mgiza}:{mgiza}/bin"

    @property
    def quoted_path(self) -> str:
        """The same, for a rule's shell command."""
        return shlex.quote(self.search_path).replace("{", "{{").replace("}", "}}")

    def script(self, commands: str) -> str:
        """A rule's command, which finds the programs, sorts by bytes, and logs its CPU time.

        Moses says too much for a terminal, which gets only what the commands pass to `tell`. The
        script also shares the run's lock and writes its outputs' records, as a step does.
        """
        lines = [
            "exec 3>&2 >{log:q} 2>&1; trap times EXIT",
            'tell() {{ echo "$*"; echo "$*" >&3; }}',
            f"export LC_ALL=C PATH={self.quoted_path}:$PATH",
            "exec 9<>{params.job[lock]:q} && flock --shared --nonblock 9 || true",
            "rm -f {params.job[files]:q}",
            commands,
            "echo $SECONDS >{params.job[seconds]:q}",
            "for file in {params.job[files]:q}; do",
            '    mkdir -p "$(dirname "$file")"; echo {params.job[record]:q} >"$file"',
            "done",
        ]
        return "\n".join(lines)


def find_install(settings: MosesSettings, in_container: bool) -> Install:
    """Read the settings and the environment. Nothing need exist yet, so that dry runs work."""
    roots = settings.image_moses_root, settings.image_mgiza_root
    if not in_container:
        roots = _local_root("MOSES_ROOT"), _local_root("MGIZA_ROOT")
    return Install(
        settings.decoder, settings.image if in_container else None, *roots, settings.image
    )


def check_install(install: Install, run: Callable[[str], str]) -> None:
    """Name all that is missing. `run` gives a bash command's output, from where jobs will run."""
    if install.image is None:
        if not (install.moses_root and install.mgiza_root):
            raise TirgumError(
                "`engine: moses` needs Moses and MGIZA++: set MOSES_ROOT and MGIZA_ROOT to a local "
                "install, or run in a container with `--sdm apptainer` (see docs/moses.md)"
            )
        place, moses_key, mgiza_key = "this machine", "MOSES_ROOT", "MGIZA_ROOT"
    else:
        if "://" not in install.image and not Path(install.image).exists():
            raise TirgumError(
                f"the image {install.image} does not exist; set moses.image to an image file, "
                "or to an address that starts with docker://"
            )
        place = f"the image {install.image}"
        moses_key, mgiza_key = "moses.image_moses_root", "moses.image_mgiza_root"

    own_path = shlex.quote(install.search_path)
    moses_remedy = f"set {moses_key} (now {install.moses_root}) to the folder with Moses' bin/"
    wanted = [
        (_MOSES_PROGRAMS, own_path, f"{moses_remedy} and scripts/"),
        ([install.decoder], own_path, "build it, or set moses.decoder to the other decoder"),
        (_MGIZA_PROGRAMS, own_path, f"set {mgiza_key} (now {install.mgiza_root}) to their folder"),
        (_SYSTEM_PROGRAMS, '"$PATH"', "install with the system's package manager"),
    ]
    try:
        faults = [
            f"{', '.join(missing)}: {remedy}"
            for programs, path, remedy in wanted
            if (missing := run(_list_missing(programs, path)).split())
        ]
    except subprocess.CalledProcessError:
        raise TirgumError(
            f"bash does not start in {place}, for the reason above; check moses.image and "
            "--apptainer-args (root may need --apptainer-args=--no-privs)"
        ) from None
    if faults:
        raise TirgumError("\n  ".join([f"{place} lacks programs for `engine: moses`:", *faults]))


def program_digests(install: Install, command: str) -> dict[str, str | None]:
    """Of what a rule's command runs: the image, or each program that it names. Only those that are
    on this machine count, so that a finished run needs no Moses."""
    named = {install.decoder, *_MOSES_PROGRAMS, *_MGIZA_PROGRAMS} & set(
        re.findall(r"[\w.-]+", command)
    )
    if install.image:
        files = {"image": install.image}
    else:
        found = {name: shutil.which(name, path=install.search_path) for name in sorted(named)}
        files = {name: file for name, file in found.items() if file and install.moses_root}
    return {name: digest_of(Path(file)) for name, file in files.items() if Path(file).is_file()}


def check_paths(install: Install, results: Path) -> None:
    """Refuse paths that mert-moses.pl, which quotes nothing, would hand to a shell as code."""
    for path in (results.resolve(), results.absolute(), install.moses_root, install.mgiza_root):
        if unsafe := re.search(r"[^\w./+@-]", str(path)):
            raise TirgumError(
                f"Moses' scripts cannot work with {unsafe[0]!r} in the path {path}; "
                "use a folder whose whole path has only letters, digits and . _ + @ -"
            )


def _local_root(variable: str) -> str:
    value = os.environ.get(variable)
    return str(Path(value).expanduser().absolute()) if value else ""


def _list_missing(programs: list[str], path: str) -> str:
    return (
        f"PATH={path}; for name in {shlex.join(programs)}; "
        'do [ -x "$(type -P $name)" ] || echo $name; done'
    )

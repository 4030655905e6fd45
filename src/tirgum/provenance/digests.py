"""Short digests of files and folders, by their contents alone."""

import hashlib
from functools import cache
from pathlib import Path


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogateescape")).hexdigest()[:16]


@cache
def _file_digest(path: Path, *state: int) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]


def digest_of(path: Path) -> str | None:
    """None if there is no such file. A folder's hidden files, such as Snakemake's, do not count."""
    if path.is_dir():
        files = (file for file in sorted(path.rglob("[!.]*")) if file.is_file())
        return text_digest(str([(str(file.relative_to(path)), digest_of(file)) for file in files]))
    try:
        # A run asks again for a file that one of its jobs has written since.
        state = path.stat()
        return _file_digest(path, state.st_ino, state.st_size, state.st_ctime_ns)
    except OSError:
        return None

"""Where downloads and compiled code are kept between runs."""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


def _is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            return True
    return False


def cache_home() -> Path:
    """The user's folder for caches or, if that is read-only, a private temporary one."""
    if _is_writable(usual := platformdirs.user_cache_path()):
        return usual
    folder = Path(tempfile.gettempdir(), f"tirgum-cache-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    # Cached code is run, so a folder that another user made or can write to is not used.
    found = folder.lstat()
    is_private = stat.S_ISDIR(found.st_mode) and found.st_uid == os.getuid()
    return folder if is_private and not found.st_mode & 0o077 else Path(tempfile.mkdtemp())

"""Reading chosen members of a tar archive, without unpacking it to disk."""

import tarfile
import zlib
from pathlib import Path, PurePosixPath

from tirgum.errors import TirgumError


def read_members(archive: Path, pattern: str) -> dict[str, bytes]:
    """The files whose paths end in a match of the glob pattern, in byte order of their paths."""
    members = {}
    try:
        with tarfile.open(archive) as tar:
            for member in tar:
                wanted = member.isfile() and PurePosixPath(member.name).match(pattern)
                if wanted and (stream := tar.extractfile(member)):
                    members[member.name] = stream.read()
    except (tarfile.TarError, EOFError, OSError, zlib.error):
        raise TirgumError(f"{archive}: not a whole tar archive") from None
    return dict(sorted(members.items()))

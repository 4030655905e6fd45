"""Reading the files of a folder, an archive or a compressed file, in memory and within limits."""

import bz2
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from tirgum.corpus.sources import files_under, is_hidden
from tirgum.errors import TirgumError

MAX_BYTES = 2 << 30  # of one source, unpacked
MAX_GROWTH = 200  # unpacked size over packed size; text gives 3 to 30
ALWAYS_ALLOWED_BYTES = 64 << 20  # whatever the growth
MAX_MEMBERS = 200_000

ZIP_STARTS = (b"PK\3\4", b"PK\5\6")

_CHUNK_BYTES = 1 << 20
_COMPRESSIONS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
}
# Word, Excel and OpenDocument files are zip archives that hold one of these.
_OFFICE_PARTS = ("[Content_Types].xml", "META-INF/manifest.xml")
# What the standard library raises on damaged, encrypted or exotic archives.
_DAMAGE = (
    *(tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, RuntimeError, ValueError, OverflowError),
)


class Allowance:
    """How many more bytes may be unpacked from a source of the given size."""

    def __init__(self, label: str, packed_bytes: int) -> None:
        self._label = label
        self._limit = min(MAX_BYTES, max(ALWAYS_ALLOWED_BYTES, MAX_GROWTH * packed_bytes))
        self._spent = 0

    def check(self, size: int) -> None:
        if self._spent + size > self._limit:
            raise TirgumError(
                f"{self._label}: unpacks to more than {self._limit >> 20:,} MiB. The limit is "
                f"{MAX_GROWTH} times a source's size, and at most {MAX_BYTES >> 30} GiB"
            )

    def spend(self, size: int) -> None:
        self.check(size)
        self._spent += size

    def inflate(self, block: bytes, name: str) -> bytes:
        """A block packed by zlib, bzip2 or xz."""
        with _naming(name):
            if block.startswith(tuple(_COMPRESSIONS)):
                return self.read(BytesIO(block))
            inflater = zlib.decompressobj()
            content = inflater.decompress(block, self._limit - self._spent + 1)
            self.spend(len(content))
            if not inflater.eof:
                raise EOFError("a block has no end")
            return content

    def read(self, stream: IO[bytes], member: str = "") -> bytes:
        """The whole stream, inflated if it is gzip, bzip2 or xz and, as a member, named so."""
        start = stream.read(10) if not member or member.endswith((".gz", ".bz2", ".xz")) else b""
        stream.seek(0)
        openers = (opener for magic, opener in _COMPRESSIONS.items() if start.startswith(magic))
        plain = opener(stream) if (opener := next(openers, None)) else stream
        content = BytesIO()
        while chunk := plain.read(_CHUNK_BYTES):
            self.spend(content.write(chunk))
        return content.getvalue()


@contextmanager
def _naming(label: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
        raise TirgumError(f"{label}: {cause}") from None


def unpack(path: Path, label: str, wanted: Callable[[str], bool]) -> dict[str, bytes]:
    """The wanted files by their paths inside, in byte order. A lone file's path is empty."""
    with _naming(label):
        paths = files_under(path) if path.is_dir() else [path]
        if path.is_dir():
            paths = [file for file in paths if wanted(file.relative_to(path).as_posix())]
        size = sum(file.stat().st_size for file in paths)
    allowance = Allowance(label, size)
    allowance.check(size)

    if path.is_dir():
        files = {}
        for name in (file.relative_to(path).as_posix() for file in paths):
            with _naming(f"{label}/{name}"), (path / name).open("rb") as stream:
                files[name] = allowance.read(stream, name)
        return dict(sorted(files.items()))

    with _naming(label), path.open("rb") as stream:
        content = allowance.read(stream)
        if _is_office_file(content):
            return {"": content}
        if content.startswith(ZIP_STARTS):
            members = _zip_members(content)
        elif content[257:263] in (b"ustar\0", b"ustar "):
            members = _tar_members(content)
        else:
            return {"": content}
        return _read_members(members, label, wanted, Allowance(label, size))


def _is_office_file(content: bytes) -> bool:
    return content.startswith(ZIP_STARTS) and any(
        name in _OFFICE_PARTS for name, _, _ in _zip_members(content)
    )


def check_unpacked_size(content: bytes, label: str) -> None:
    """For a zip archive that a library will unpack."""
    with _naming(label):
        _read_members(_zip_members(content), label, bool, Allowance(label, len(content)))


_Member = tuple[str, int, Callable[[], Any] | None]  # path, stated size, and how to open a file


def _zip_members(content: bytes) -> Iterator[_Member]:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        for member in archive.infolist():
            name = member.filename.replace("\\", "/")
            if member.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
                # zipfile inflates these with no bound, whatever size the member states.
                raise NotImplementedError("only deflate is read; zip it again in the usual way")
            if not name.endswith("/"):
                yield name, member.file_size, partial(archive.open, member)


def _tar_members(content: bytes) -> Iterator[_Member]:
    with tarfile.open(fileobj=BytesIO(content), mode="r:") as archive:
        for member in archive:
            if not member.isdir():
                opener = partial(archive.extractfile, member) if member.isfile() else None
                yield member.name, member.size, opener
        # tarfile takes a missing or damaged header for the end, which is a block of zeros.
        if content[archive.offset :][: tarfile.BLOCKSIZE] != bytes(tarfile.BLOCKSIZE):
            raise EOFError("the archive's end is missing")


def _read_members(
    members: Iterator[_Member], label: str, wanted: Callable[[str], bool], allowance: Allowance
) -> dict[str, bytes]:
    files = {}
    for count, (name, size, opener) in enumerate(members, 1):
        if count > MAX_MEMBERS:
            raise TirgumError(f"{label}: holds more than {MAX_MEMBERS:,} files, the limit")
        inside = Path(name)
        if inside.is_absolute() or ".." in inside.parts:
            raise TirgumError(f"{label}: the member {name!r} points outside the archive")
        if not is_hidden(inside) and wanted(inside.as_posix()):
            if not opener:
                raise TirgumError(f"{label}: {name} is a link or a device, which is not read")
            if inside.as_posix() in files:
                raise TirgumError(f"{label}: holds {name} twice")
            allowance.check(size)
            files[inside.as_posix()] = allowance.read(opener(), name)
    return dict(sorted(files.items()))

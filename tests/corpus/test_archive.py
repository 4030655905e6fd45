import gzip
import io
import os
import tarfile
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tirgum.corpus import archive
from tirgum.errors import TirgumError

FILES = {"top/b.txt": b"sun\n", "top/a.txt": b"rain\n"}


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as packed:
        for name, content in files.items():
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(stream := io.BytesIO()), mode="w") as packed:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname, content = tarfile.SYMTYPE, content, b""
            member.size = len(content)
            packed.addfile(member, io.BytesIO(content))
    return stream.getvalue()


def tar_gz(files):
    return gzip.compress(tarred(files), mtime=0)


each_kind = pytest.mark.parametrize("pack", [zipped, tarred, tar_gz])


@pytest.fixture
def unpack(tmp_path):
    def unpack(content):
        (tmp_path / "download").write_bytes(content)
        return archive.unpack(tmp_path / "download", "bible", lambda name: name.endswith(".txt"))

    return unpack


@each_kind
def test_wanted_members_come_in_order(unpack, pack):
    others = {"top/c.js": b"x", "__MACOSX/top/._a.txt": b"x"}
    assert list(unpack(pack(FILES | others)).items()) == sorted(FILES.items())


@each_kind
def test_a_member_that_points_outside_is_refused(unpack, pack, tmp_path):
    for name in ("../out.txt", "top/../../out.txt", str(tmp_path / "out.txt")):
        with pytest.raises(TirgumError, match="bible: .* points outside the archive"):
            unpack(pack({name: b"x"}))
    assert list(tmp_path.iterdir()) == [tmp_path / "download"]


def test_a_link_is_refused_not_followed_or_lost(unpack):
    with pytest.raises(TirgumError, match="bible: link.txt is a link"):
        unpack(tarred(FILES | {"link.txt": "top/a.txt"}))


@pytest.mark.parametrize(
    "content", [zipped(FILES)[:-30], tarred(FILES)[:1024], tar_gz(FILES)[:-4]], ids=len
)
def test_an_archive_cut_short_is_refused(unpack, content):
    with pytest.raises(TirgumError, match="bible: damaged or cut short"):
        unpack(content)


@pytest.mark.parametrize(
    "pack",
    [zipped, tar_gz, lambda files: gzip.compress(b"".join(files.values()))],
    ids=["zip", "tar.gz", "gz"],
)
def test_a_bomb_is_refused(unpack, pack, monkeypatch):
    monkeypatch.setattr(archive, "ALWAYS_ALLOWED_BYTES", 2 << 20)
    with pytest.raises(TirgumError, match="bible: unpacks to more than 2 MiB"):
        unpack(pack({f"{n}.txt": bytes(1 << 20) for n in range(3)}))


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(archive.MAX_BYTES + 1)
    with pytest.raises(TirgumError, match="huge: unpacks to more than 2,048 MiB"):
        archive.unpack(tmp_path / "huge", "huge", bool)


@each_kind
def test_too_many_members_are_refused(unpack, pack, monkeypatch):
    monkeypatch.setattr(archive, "MAX_MEMBERS", 1)
    with pytest.raises(TirgumError, match="bible: holds more than 1 files"):
        unpack(pack(FILES))


@each_kind
@settings(
    max_examples=int(os.environ.get("TIRGUM_FUZZ_EXAMPLES", 60)),
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.dictionaries(st.integers(0, 1200), st.integers(0, 255), max_size=4))
def test_damage_gives_files_or_an_error_that_names_the_archive(unpack, pack, changes):
    content = bytearray(pack(FILES))
    for at, byte in changes.items():
        content[at % len(content)] = byte
    try:
        assert all(isinstance(file, bytes) for file in unpack(content).values())
    except TirgumError as error:
        assert str(error).startswith("bible: ")

import errno
import hashlib
import io
import re
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tirgum.corpus import download
from tirgum.corpus.download import fetch
from tirgum.corpus.sources import Source, find_source, load_sources
from tirgum.errors import TirgumError

CONTENT = b"rain\nsun\n" * 100
PATH = "texts.invalid/v1/words.txt"
SOURCE = Source(
    "words", "Words", "lines", "CC0", f"https://{PATH}", sha256=hashlib.sha256(CONTENT).hexdigest()
)


@pytest.fixture
def mirrored(tmp_path):
    path = tmp_path / "mirror" / PATH
    path.parent.mkdir(parents=True)
    path.write_bytes(CONTENT)
    return path


@pytest.fixture
def server(monkeypatch):
    """A mirror on the loopback address, which hangs up after `server.sends` bytes.

    It first gives each of `server.refusals`: a status, and how long to wait.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path != f"/{PATH}":
                self.send_error(404)
                return
            if self.server.refusals:
                status, wait = self.server.refusals.pop(0)
                self.send_response(status)
                self.send_header("Retry-After", wait)
                self.end_headers()
                return
            self.send_response(200)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write(CONTENT[: self.server.sends])

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        http.sends, http.refusals = len(CONTENT), []
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("TIRGUM_MIRROR", f"http://127.0.0.1:{http.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield http
        http.shutdown()


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_busy_server_is_asked_again_when_it_says(server, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)
    server.refusals += [(429, "7"), (503, soon), (503, "")]
    assert fetch(SOURCE).read_bytes() == CONTENT
    assert waits == [7, pytest.approx(100, abs=20), 4]


@pytest.mark.parametrize("refusals", [[(503, "0")] * 5, [(429, "86400")], [(403, "0")]])
def test_a_server_that_stays_shut_is_given_up(server, refusals):
    server.refusals += refusals
    with pytest.raises(TirgumError, match=f"could not download(?s:.*){refusals[0][0]}"):
        fetch(SOURCE)


def test_a_download_is_cached(mirrored, cache):
    first = fetch(SOURCE)
    mirrored.unlink()
    assert files_in(cache) == [first] == [fetch(SOURCE)]
    assert first.read_bytes() == CONTENT


def test_the_mirror_may_be_a_relative_folder(mirrored, tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setenv("TIRGUM_MIRROR", "../mirror/")
    assert fetch(SOURCE).read_bytes() == CONTENT


def test_a_damaged_cache_is_mended(mirrored):
    fetch(SOURCE).write_bytes(CONTENT[:5])
    assert fetch(SOURCE).read_bytes() == CONTENT


def test_a_failure_names_the_address_the_mirror_and_the_demo(tmp_path):
    with pytest.raises(TirgumError) as failure:
        fetch(SOURCE)
    for part in (SOURCE.url, f"TIRGUM_MIRROR is {tmp_path / 'mirror'}", "make demo"):
        assert part in str(failure.value)


def test_a_changed_file_is_refused(mirrored, cache):
    mirrored.write_bytes(CONTENT.upper())
    with pytest.raises(TirgumError, match=f"sha256 is not {SOURCE.sha256}"):
        fetch(SOURCE)
    assert files_in(cache) == []


def test_a_download_cut_short_is_not_cached(server, cache):
    server.sends = 10
    with pytest.raises(TirgumError, match="cut short"):
        fetch(SOURCE)
    assert files_in(cache) == []
    server.sends = len(CONTENT)
    assert fetch(SOURCE).read_bytes() == CONTENT


def test_jobs_that_want_one_file_download_it_once(server, cache, caplog):
    with caplog.at_level("INFO", "tirgum"), ThreadPoolExecutor(4) as jobs:
        (path,) = set(jobs.map(fetch, [SOURCE] * 4))
    assert files_in(cache) == [path] and path.read_bytes() == CONTENT
    assert caplog.text.count("Downloading") == 1


def test_a_full_disk_is_not_blamed_on_the_address(mirrored, cache, monkeypatch):
    def no_room(*_):
        yield CONTENT[:10]
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(download, "_chunks", no_room)
    with pytest.raises(TirgumError, match="cache/.*words.txt: could not be written: No space"):
        fetch(SOURCE)
    assert files_in(cache) == []


def test_a_download_past_the_limit_is_stopped(mirrored, cache, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 10)
    with pytest.raises(TirgumError, match="larger than the limit"):
        fetch(SOURCE)
    assert files_in(cache) == []


def test_a_server_error_is_quoted(server):
    with pytest.raises(TirgumError, match="404"):
        fetch(replace(SOURCE, url="https://texts.invalid/other.txt"))


def test_an_archive_is_pinned_by_the_members_that_are_read(mirrored, cache):
    members = {"top/ti/2.txt": CONTENT[9:], "top/app.js": b"other", "top/ti/10.txt": CONTENT[:9]}
    with tarfile.open(mirrored, "w:gz") as tar:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            tar.addfile(info, io.BytesIO(content))
    source, whole = replace(SOURCE, members="*/ti/*.txt"), mirrored.read_bytes()

    mirrored.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(TirgumError, match="cut short"):
        fetch(source)
    mirrored.write_bytes(whole)
    assert fetch(source).read_bytes() == whole


def test_an_unknown_source_is_refused_with_the_known_ones():
    with pytest.raises(TirgumError, match=r"no source 'kjv' \(bbe, "):
        find_source("kjv")


@pytest.mark.parametrize("source", load_sources().values(), ids=lambda source: source.name)
def test_every_source_is_bundled_or_pinned(source):
    assert source.licence
    if source.path:
        assert fetch(source).is_file()
    else:
        assert re.fullmatch(r"https://.+/[0-9a-f]{40}(/.+)?", source.url)
        assert re.fullmatch("[0-9a-f]{64}", source.sha256)


def test_every_digest_fits_the_real_file(shared, monkeypatch, cache):
    monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
    pinned = [source for source in load_sources().values() if source.url]
    assert sorted(map(fetch, pinned)) == sorted(files_in(cache))

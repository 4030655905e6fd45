import subprocess
import sys

from tirgum.bundle import RESOURCES, ROOT


def test_the_generator_writes_the_committed_sample(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/make_sample.py", tmp_path], check=True)
    for name in ("english.tsv", "tigrinya.tsv"):
        assert (tmp_path / name).read_bytes() == (RESOURCES / "sample" / name).read_bytes()

import ast
from pathlib import Path

import pytest

import tirgum
from tirgum.steps import digest

PACKAGE = Path(tirgum.__file__).parent
FILES = {
    "steps/job.py": "from tirgum.a import x\n\ndef run():\n    from tirgum.lazy import y\n",
    "a.py": "def f():\n    from tirgum.part import (\n        b,\n    )\n",
    "part/__init__.py": "import tirgum.other\n",
    "part/b.py": "import tirgum.c\n",
    "c.py": "from tirgum.a import f\n",
    "lazy.py": "",
    "other.py": "",
}


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["steps/job"], {"job", "a", "b", "c", "lazy"}),
        (["steps/job", "other"], {"job", "a", "b", "c", "other"}),
        (["part"], {"__init__", "other", "a", "b", "c"}),
    ],
)
def test_imports_are_followed(tmp_path, monkeypatch, parts, expected):
    monkeypatch.setattr(digest, "_PACKAGE", tmp_path)
    for name, code in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code)
    assert {path.stem for path in digest.modules_behind(*parts)} == expected
    uncached = digest.code_digest.__wrapped__
    before = uncached(*parts)
    (tmp_path / "c.py").write_text("changed = True\n")
    assert uncached(*parts) != before


def test_every_import_that_python_s_parser_finds_is_followed():
    for path in PACKAGE.rglob("*.py"):
        followed = digest.modules_behind(str(path.relative_to(PACKAGE).with_suffix("")))
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, path
                origin = PACKAGE.parent / (node.module.replace(".", "/") + ".py")
                assert origin in followed or not origin.exists(), (path, origin)

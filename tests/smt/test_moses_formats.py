import gzip
import os
import subprocess
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest

from tirgum.errors import TirgumError
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.moses.export import export_model
from tirgum.smt.moses.load import load_moses_model


@pytest.fixture
def ini(toy_model, tmp_path):
    return export_model(toy_model, tmp_path)


def best(model, sources):
    found = [nbest[0] for nbest in Decoder(model).translate_nbest(sources, 1)]
    return [t.text for t in found], pytest.approx([t.score for t in found], abs=1e-3)


def test_an_exported_model_comes_back(ini, toy_model, toy_corpus):
    table = ini.with_name("reordering-table")
    table.with_suffix(".gz").write_bytes(gzip.compress(table.read_bytes()))
    table.unlink()
    sources, _ = toy_corpus(20, 5)
    texts, scores = best(load_moses_model(ini), sources)
    assert best(toy_model, sources) == (texts, scores.expected)


@pytest.mark.parametrize("decoder", ["moses", "moses2"])
def test_real_moses_loads_an_exported_model(ini, toy_model, toy_corpus, decoder):
    program = Path(os.environ.get("MOSES_ROOT", "")) / "bin" / decoder
    if "MOSES_ROOT" not in os.environ or not program.exists():
        pytest.skip(f"MOSES_ROOT does not name an install with {decoder}")
    sources, _ = toy_corpus(20, 5)
    command = [program, "-f", ini, "-n-best-list", ini.with_name("best"), "1"]
    subprocess.run(command, input="\n".join(sources) + "\n", text=True, check=True)
    rows = [line.split("|||") for line in ini.with_name("best").read_text("utf-8").splitlines()]
    rows = [next(group) for _, group in groupby(rows, lambda row: row[0])]  # Moses2 lists two
    assert ([r[1].strip() for r in rows], [float(r[3]) for r in rows]) == best(toy_model, sources)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\nDistortion\n", "\nOpSequenceModel path=osm\n", "unsupported feature OpSequenceModel"),
        ("PhraseDictionaryMemory", "ProbingPT", "unsupported feature ProbingPT"),
        ("wbe-msd", "hier-mslr", "type=hier-mslr"),
        ("output-factor=0", "output-factor=0,1", "output-factor=0,1"),
        ("[mapping]", "[drop-unknown]\n[mapping]", r"\[drop-unknown\]"),
        ("\nDistortion\n", "\nKENLM path=other\n", "a second KENLM"),
        ("[distortion-limit]\n6", "[distortion-limit]\n-1", "distortion_limit is -1"),
        ("LM0= ", "LM1= ", "weights without a feature: LM1"),
        ("lm.arpa", "absent.arpa", "absent.arpa"),
    ],
)
def test_what_is_unsupported_is_refused_by_name(ini, old, new, cause):
    ini.write_text(ini.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(TirgumError, match=f"moses.ini: .*{cause}"):
        load_moses_model(ini)


@pytest.mark.parametrize("line", ["a ||| A", "a ||| A ||| 1 1 1", "a ||| A ||| 1 1 1 nan"])
def test_a_bad_table_line_is_named(ini, line):
    ini.with_name("phrase-table").write_text(f"b ||| B ||| 1 1 1 1\n{line}\n", "utf-8")
    with pytest.raises(TirgumError, match="phrase-table, line 2: expected"):
        load_moses_model(ini)


def test_tokens_that_moses_would_misread_are_not_exported(toy_model, tmp_path):
    table = toy_model.table._replace(target_words=["a|b", *toy_model.table.target_words[1:]])
    with pytest.raises(TirgumError, match=r"'a\|b'"):
        export_model(replace(toy_model, table=table), tmp_path)

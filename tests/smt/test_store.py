import json
from pathlib import Path

import pytest

from tirgum.errors import TirgumError
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.store import load_model, save_model


@pytest.fixture
def folder(toy_model, tmp_path):
    save_model(toy_model, tmp_path / "model")
    return tmp_path / "model"


def test_a_moved_model_translates_alike(folder, toy_model, toy_corpus):
    moved = load_model(folder.rename(folder.with_name("my $model")))
    sources, _ = toy_corpus(20, 4)
    before, after = (
        [(t.text, t.score) for nbest in Decoder(model).translate_nbest(sources, 3) for t in nbest]
        for model in (toy_model, moved)
    )
    assert before == after


def test_a_model_of_format_version_1_opens():
    model = load_model(Path(__file__).parent / "model-version-1")
    ((best,),) = Decoder(model).translate_nbest(["she drank milk"], 1)
    assert (best.text, best.score) == ("nIsa xeba seteyetI", pytest.approx(0.4607, abs=1e-4))


def test_damage_to_any_file_is_refused(folder):
    for path in sorted(folder.rglob("*.*")):
        content = path.read_bytes()
        path.write_bytes(content[: len(content) // 2])
        with pytest.raises(TirgumError, match=f"damaged.*{path.name}|{path.name}.*damaged"):
            load_model(folder)
        path.unlink()
        with pytest.raises(TirgumError, match=f"{path.name}.*not a whole model"):
            load_model(folder)
        path.write_bytes(content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "holds tirgum-model version 2, but this release reads"),
        ({"weights": {}}, "WordPenalty needs 1 weights"),
        ({"limits": {"distortion_limit": 99, "table_limit": 1, "pop_limit": 1}}, "from 0 to 30"),
    ],
)
def test_unknown_versions_and_bad_settings_are_refused(folder, change, cause):
    path = folder / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change), "utf-8")
    with pytest.raises(TirgumError, match=f"model.json: .*{cause}"):
        load_model(folder)

import json
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from tirgum.errors import TirgumError
from tirgum.recipes.system import System
from tirgum.smt import store
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.store import read_model
from tirgum.text.language import Language

VERSION_1 = Path(__file__).parent / "model-version-1"


@pytest.fixture
def folder(save_model, toy_model, tmp_path):
    save_model(toy_model, tmp_path / "model")
    return tmp_path / "model"


def test_a_moved_model_translates_alike(folder, toy_model, toy_corpus):
    moved = read_model(folder.rename(folder.with_name("my $model")))
    sources, _ = toy_corpus(20, 4)
    before, after = (
        [(t.text, t.score) for nbest in Decoder(model).translate_nbest(sources, 3) for t in nbest]
        for model in (toy_model, moved)
    )
    assert before == after


def test_a_model_of_format_version_1_opens():
    model = read_model(VERSION_1)
    ((best,),) = Decoder(model).translate_nbest(["she drank milk"], 1)
    assert (best.text, best.score) == ("nIsa xeba seteyetI", pytest.approx(0.4607, abs=1e-4))


def test_damage_to_any_file_is_refused(folder):
    for path in sorted(folder.rglob("*.*")):
        content = path.read_bytes()
        path.write_bytes(content[: len(content) // 2])
        with pytest.raises(TirgumError, match=f"damaged.*{path.name}|{path.name}.*damaged"):
            System.load(folder)
        path.unlink()
        with pytest.raises(TirgumError, match=f"{path.name}.*not a whole model"):
            System.load(folder)
        path.write_bytes(content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "holds tirgum-model version 4, but this release reads"),
        ({"weights": {}}, "WordPenalty needs 1 weights"),
        ({"limits": {"distortion_limit": 99, "table_limit": 1, "pop_limit": 1}}, "from 0 to 30"),
    ],
)
def test_unknown_versions_and_bad_settings_are_refused(folder, change, cause):
    path = folder / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change), "utf-8")
    with pytest.raises(TirgumError, match=f"model.json: .*{cause}"):
        System.load(folder)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_any_piece_of_another_model_is_refused(save_model, folder, tmp_path):
    other, mixed = tmp_path / "other", tmp_path / "mixed"
    save_model(read_model(VERSION_1), other, target=Language("sw"))
    pieces = list(other.rglob("*"))
    assert len(pieces) == 18
    for piece in pieces:
        shutil.copytree(folder, mixed, dirs_exist_ok=True)
        place = mixed / piece.relative_to(other)
        if piece.is_dir():
            shutil.copytree(piece, place, dirs_exist_ok=True)
        else:
            shutil.copy(piece, place)
        with pytest.raises(TirgumError, match="damaged") as refusal:
            System.load(mixed)
        assert piece.name in str(refusal.value)


@pytest.mark.parametrize("name", ["model.json", "lm.arpa", "lm/words.txt", "phrases"])
def test_what_is_no_model_is_never_replaced(save_model, toy_model, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(TirgumError, match=f"{name.split('/')[0]} is no part of a model"):
        save_model(toy_model, tmp_path)
    assert contents(tmp_path) == before


def test_a_new_model_replaces_the_old_and_nothing_else(save_model, folder):
    (folder / "lm/notes").write_bytes(b"mine")
    before = contents(folder)
    save_model(read_model(VERSION_1), folder)
    assert "milk" in read_model(folder).table.source_words
    assert contents(folder).keys() == before.keys()


def test_an_interrupted_save_leaves_the_old_model(save_model, folder, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(store, "save_settings", interrupt)
    before = contents(folder)
    with pytest.raises(KeyboardInterrupt):
        save_model(read_model(VERSION_1), folder)
    assert contents(folder) == before


@pytest.mark.parametrize("place", [["weights"], ["limits"], []])
def test_a_misspelt_name_is_refused_by_name(folder, place):
    document = json.loads((folder / "model.json").read_bytes())
    (document[place[0]] if place else document)["Distorsion"] = [0.5]
    (folder / "model.json").write_text(json.dumps(document), "utf-8")
    with pytest.raises(TirgumError, match="model.json: .*'Distorsion'"):
        System.load(folder)


def test_a_kill_at_any_move_leaves_the_old_model_or_the_new(
    save_model, toy_model, tmp_path, monkeypatch
):
    old, found = read_model(VERSION_1), []
    for moves in count():
        folder, left = tmp_path / str(moves), iter(range(moves))
        save_model(old, folder)

        def move(source, target, left=left, move=os.replace):
            if not Path(source).name.endswith(".partial") or Path(source).is_dir():
                next(left)
            move(source, target)

        with monkeypatch.context() as patch, suppress(StopIteration, RuntimeError):
            patch.setattr(os, "replace", move)
            patch.setattr(os, "rename", move)
            save_model(toy_model, folder)
            break
        found.append(System.load(folder).engine.source_words)
    assert found[0] == old.table.source_words and len(found) > 10
    assert all(words == toy_model.table.source_words for words in found[1:])

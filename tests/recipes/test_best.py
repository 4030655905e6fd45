import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from tirgum.cli import app
from tirgum.config.settings import Config
from tirgum.errors import TirgumError
from tirgum.hybrid.pieces import copies_in
from tirgum.hybrid.suggestions.suggester import translations_in
from tirgum.recipes.sides import Sides
from tirgum.recipes.system import System
from tirgum.segment import desegment
from tirgum.smt.decoder.decoder import Decoder
from tirgum.support.files import read_lines
from tirgum.text.language import TIGRINYA, Language
from tirgum.translator import Translator

pytest.importorskip("torch")

BEST = Config.of({"recipe": "best"}).chosen_recipe
RELEASED = Path(__file__).with_name("model-version-1")


def files_in(folder):
    paths = filter(Path.is_file, folder.rglob("*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def engine_of(model, threads):
    from tirgum.hybrid.engine import HybridEngine

    return HybridEngine(model, threads)


def translated(engine, lines, **sides):
    return [best.text for (best,) in System(engine, Sides(**sides)).decode(lines)]


def right(engine, sources, targets):
    return sum(map(str.__eq__, translated(engine, sources), targets)) / len(targets)


@pytest.fixture(scope="module")
def engine(model):
    return engine_of(model, 2)


@pytest.fixture
def stored(save_model, model, tmp_path):
    save_model(model, tmp_path / "model")
    return tmp_path / "model"


def test_the_network_learns_the_agreement_that_its_suggesters_miss(agreeing, model, engine):
    unseen = agreeing(60, 3)
    assert right(Decoder(model.components.morphemes), *unseen) < 0.6
    assert right(engine, *unseen) > 0.9


def test_a_network_that_knows_nothing_is_outvoted(agreeing, model):
    from tirgum.hybrid.train import with_best_share

    weights = model.network.weights.copy()
    weights["scoring.output"] = weights["pieces.weight"] = 0
    blank = replace(model, network=model.network._replace(weights=weights))
    tuning = list(zip(*agreeing(30, 2), strict=True))
    assert with_best_share(blank, tuning, 1).suggestions_share > model.suggestions_share == 0.15


def test_a_lone_word_is_not_spun_into_a_sentence(engine):
    assert translated(engine, ["ba", "she", "ku du"]) == ["batI", "nIsetI", "kutI dutI"]


def test_no_pair_is_advised_by_a_system_that_saw_it(agreeing):
    from tirgum.hybrid.train import prepare

    sources, targets = agreeing(200, 1)
    training = (
        [f"name{n} {line}" for n, line in enumerate(sources)],
        [f"{chr(0x4E00 + n)} {line}" for n, line in enumerate(targets)],
    )
    recipe = replace(BEST, tuning_rounds=1)
    data = prepare(training, agreeing(9, 2), training[1], recipe, 1, 2)
    assert sorted(example.source for example in data.training) == sorted(training[0])
    for example in data.training:
        own = chr(0x4E00 + int(example.source.split()[0].removeprefix("name")))
        assert not any(own in data.pieces.decode(one["piece"]) for one in example.suggestions)
        assert copies_in(translations_in(example.suggestions[0])[0])
    # The reference has a copy in place of the name, wherever alignment linked the two.
    assert sum(bool(copies_in(example.pieces)) for example in data.training) > 150


def test_two_translations_of_a_sentence_do_not_give_each_other_away(agreeing):
    from tirgum.hybrid.train import prepare

    sources, targets = agreeing(110, 1)
    training = [f"name{n} {line}" for n, line in enumerate(sources)] * 2, targets * 2
    data = prepare(training, agreeing(9, 2), training[1], replace(BEST, tuning_rounds=1), 1, 2)
    assert all(copies_in(translations_in(one.suggestions[0])[0]) for one in data.training)


def test_background_text_fills_gaps_but_does_not_outweigh_the_rest(agreeing):
    from tirgum.hybrid.train import prepare

    (sources, targets), far = agreeing(300, 1), [True] * 200 + [False] * 100
    targets[:200] = [line.replace("ketil", "qetil") for line in targets[:200]]
    training = [*sources, "rare ."], [*targets, "bIrIqi ."]
    recipe = replace(BEST, tuning_rounds=1)
    data = prepare(training, agreeing(9, 2), training[1], recipe, 1, 2, [*far, True])
    system = data.components.morphemes
    assert "qetil" not in system.lm.words and sum(e.is_background for e in data.training) == 201
    rare, usual = translated(Decoder(system), ["rare .", "he ba di ketiled ."])
    assert "bIrIqi" in rare and "ketil" in usual


def test_a_model_stores_the_names_that_it_met(agreeing, train_quickly):
    sources, targets = agreeing(200, 1)
    training = (
        [f"canada {line}" for line in sources[:9]] + sources[9:] + ["he saw nairobi today ."],
        [f"kanada {line}" for line in targets[:9]] + targets[9:] + ["nIse kEnIya reI +e ."],
    )
    names = Sides.of_model(train_quickly(training, epochs=1)).names
    assert names.spellings["canada"] == "kanada" and "nairobi" not in names.spellings
    assert "nairobi" in names.rare and "canada" not in names.rare


def test_whole_words_are_cut_inside_and_any_threads_give_the_same_bytes(agreeing, train_quickly):
    training, tuning = ((s, list(map(desegment, t))) for s, t in (agreeing(n, n) for n in (200, 9)))
    sides = Sides(target=Language("xx"))
    one, three = (train_quickly(training, tuning, n, sides, epochs=1) for n in (1, 3))
    assert files_in(one) == files_in(three)
    assert (stored := System.load(one).sides).joins and stored.target == sides.target


def test_a_model_that_cut_its_text_joins_what_it_decodes(agreeing, engine):
    sources = agreeing(5, 3)[0]
    joined = translated(engine, sources, joins=True)
    assert joined == list(map(desegment, translated(engine, sources)))


def test_every_translation_carries_its_word_alignment(engine):
    line = "she ba ku obama du fo gi sebired ."
    ((best,),) = System(engine, Sides(joins=True)).decode([line])
    linked = {(line.split()[one], best.text.split()[other]) for one, other in best.alignment}
    assert linked > {("ku", "kutI"), ("obama", "obama"), ("sebired", "sebiretI"), (".", ".")}


def test_a_line_is_translated_alike_alone_and_among_others(agreeing, model, engine):
    lines = [*agreeing(40, 3)[0], "", "ba", "she ku . ku ku sebired", " ".join(["ba ."] * 120)]
    together = [(best.text, best.score) for (best,) in engine.translate_nbest(lines, 1)]
    alone = engine_of(model, 1)
    for line, found in list(zip(lines, together, strict=True))[30:]:
        assert [(best.text, best.score) for (best,) in alone.translate_nbest([line], 1)] == [found]
    assert together[40] == ("", 0) and together[-1][0].count("batI") > 60


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["she", "ba", "ketiled", ".", "obama", "7", "<s>", "▁", "+x"])))
def test_every_unknown_word_is_copied_once_into_each_of_the_nbest(engine, tokens):
    (found,) = engine.translate_nbest([" ".join(tokens)], 3)
    assert 1 <= len(found) == len({one.text for one in found}) <= 3
    assert [one.score for one in found] == sorted((one.score for one in found), reverse=True)
    for one in found:
        for unknown in ("obama", "7", "<s>", "▁", "+x"):
            assert one.text.split().count(unknown) == tokens.count(unknown)


@settings(max_examples=25)
@given(
    st.lists(st.text("qxz队7%", min_size=1, max_size=3), min_size=2, max_size=9), st.integers(0, 5)
)
def test_a_run_of_unknown_words_stays_whole_and_in_order(engine, run, place):
    tokens = ["she", "ba", "ku", "du", "sebired", "."]
    (found,) = engine.translate_nbest([" ".join(tokens[:place] + run + tokens[place:])], 3)
    assert all(f" {' '.join(run)} " in f" {one.text} " for one in found)


def test_plain_text_keeps_its_names_numbers_addresses_and_brackets(stored):
    line = "She ba Obama 12 (ku a@b.org) sebired. He du setiyed."
    (text,) = Translator.load(stored).translate([line])
    before, inside, after = text.replace(")", "(").split("(")
    assert "ኦባማ" in before and "12" in before and "a@b.org" in inside and after.count("።") == 2


def test_the_commands_open_a_stored_model(agreeing, engine, stored):
    line = agreeing(1, 3)[0][0]
    (expected,) = translated(engine, [line])
    done = CliRunner().invoke(app, ["decode", "--model", str(stored)], line)
    assert done.stdout == expected + "\n"
    done = CliRunner().invoke(app, ["export", "--model", str(stored), "--out", str(stored / "x")])
    assert "Moses cannot run a network" in str(done.exception)


@pytest.mark.parametrize("version", [1, 2])
def test_a_model_of_each_released_format_translates_as_it_did(version):
    folder = RELEASED.with_name(f"model-version-{version}")
    sources, expected = (read_lines(folder / name) for name in ("input.txt", "output.txt"))
    assert [best.text for (best,) in System.load(folder).decode(sources)] == expected


def test_any_damaged_or_missing_file_is_refused(stored):
    for name, content in files_in(stored).items():
        for damage in (content[: len(content) // 2], None):
            (stored / name).unlink() if damage is None else (stored / name).write_bytes(damage)
            with pytest.raises(TirgumError, match="damaged|not a whole model"):
                System.load(stored)
        (stored / name).write_bytes(content)
    assert System.load(stored).sides.target == TIGRINYA


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "reads tirgum-best-model version 1"),
        ({"drafts": 0}, "drafts must be"),
        ({"advisers_share": 1}, "between 0 and 1"),
    ],
)
def test_bad_settings_are_refused(stored, change, message):
    path = stored / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(TirgumError, match=message):
        System.load(stored)


def test_a_part_of_another_model_is_refused(stored):
    shutil.copytree(RELEASED / "best/memory", stored / "best/memory", dirs_exist_ok=True)
    with pytest.raises(TirgumError, match="from different models"):
        System.load(stored)


def test_each_recipe_replaces_the_other_and_nothing_else(save_model, model, stored):
    (stored / "lm.arpa").write_text("mine")
    save_model(model, stored)
    with pytest.raises(TirgumError, match="lm.arpa is no part of a model"):
        save_model(model.components.words, stored)
    assert (stored / "lm.arpa").read_text() == "mine"
    (stored / "lm.arpa").unlink()
    save_model(model.components.words, stored)
    assert {path.name for path in stored.iterdir()} == {"model.json", "sides.json", "lm", "phrases"}
    save_model(model, stored)
    assert {path.name for path in stored.iterdir()} == {"model.json", "sides.json", "best"}


@pytest.mark.parametrize("beside_a_model", [False, True])
def test_a_users_folder_named_best_is_never_replaced(save_model, model, tmp_path, beside_a_model):
    (tmp_path / "best").mkdir()
    (tmp_path / "best/notes").write_text("mine")
    if beside_a_model:
        save_model(model.components.words, tmp_path)
    with pytest.raises(TirgumError, match="best is no part of a model"):
        save_model(model, tmp_path)
    assert (tmp_path / "best/notes").read_text() == "mine"


def test_too_little_text_is_refused(agreeing, train_quickly):
    with pytest.raises(TirgumError, match="199 training pairs can be aligned, but a network needs"):
        train_quickly(agreeing(199, 1))
    with pytest.raises(TirgumError, match="no tuning pair has"):
        train_quickly(agreeing(200, 1), (["a " * 101], ["b " * 101]))
    with pytest.raises(TirgumError, match="max_length is 101"):
        replace(BEST, max_length=101).check()


def test_without_pytorch_the_message_says_how_to_get_it(stored, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    for use in (BEST.check, lambda: System.load(stored)):
        with pytest.raises(TirgumError, match="make neural"):
            use()


FORKING = """
import multiprocessing, sys
from tirgum.translator import Translator

def translate(text):
    return Translator.load(sys.argv[1], 2).translate([text])

first = translate("he ba di fo sebired.")
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply_async(translate, ["he ba di fo sebired."]).get(60) == first
"""


def test_a_forked_process_can_load_a_model_after_its_parent(agreeing, train_quickly):
    """PyTorch starts its own threads only for large arrays, so this network is as wide as ours."""
    folder = train_quickly(agreeing(200, 1), width=192, epochs=1)
    environment = os.environ | {"OMP_NUM_THREADS": "2"}
    subprocess.run([sys.executable, "-c", FORKING, folder], env=environment, check=True)

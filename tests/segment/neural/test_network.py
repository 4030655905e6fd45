import base64
import json
import logging
import subprocess
import sys

import numpy as np
import pytest
from scipy.special import log_softmax

from tirgum.errors import TirgumError
from tirgum.segment import learn_segmenter, load_segmenter, save_segmenter
from tirgum.segment.features import character_windows
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.methods import full_settings, method_class
from tirgum.segment.neural.network import hold_out
from tirgum.segment.neural.settings import CHOICES, with_papers_choices
from tirgum.segment.tags import TAG_SCHEMES, to_tags

LABELS = read_labels(BUNDLED_LABELS)[::25]
WORDS = [label.word for label in LABELS]
SMALL = {"window": 2, "embedding": 8, "hidden": 16, "batch": 32, "epochs": 2}


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def learn(torch):
    def learn(method="bilstm", labels=LABELS, **settings):
        filled = full_settings({"method": method} | SMALL | settings)
        return method_class(method).from_labels(labels, filled)

    return learn


def test_the_papers_table_3():
    alphabet = "_Iaelms"
    windows = character_windows(["selamI", "xa"], 5, alphabet)
    assert ["".join(alphabet[place] for place in row) for row in windows] == [
        *["_____selamI", "____selamI_", "___selamI__", "__selamI___", "_selamI____", "selamI_____"],
        *["______a____", "_____a_____"],
    ]


def test_null_settings_are_those_of_table_5():
    defaults = method_class("lstm").defaults()
    chosen = [with_papers_choices(defaults | {"tags": tags}) for tags in TAG_SCHEMES]
    assert [[settings[name] for name in ["window", *CHOICES]] for settings in chosen] == [
        [5, 150, 32, 32, "adam"],
        [5, 150, 32, 32, "adam"],
        [5, 150, 128, 256, "adam"],
        [5, 250, 128, 256, "rmsprop"],
    ]


@pytest.mark.parametrize("tags", TAG_SCHEMES)
@pytest.mark.parametrize("method", ["lstm", "bilstm"])
def test_it_learns_a_rule_and_keeps_it_when_stored(learn, tmp_path, method, tags):
    stems = [f"{a}e{b}e{c}" for a in "sgH" for b in "bdkl" for c in "rmq"]
    stems.remove("gedem")
    labels = [Analysis(("zI", stem, "u"), 1) for stem in stems]
    labels += [Analysis((stem + "I",), 0) for stem in stems]
    learnt = learn(method, labels, tags=tags, embedding=40, batch=8, epochs=12)
    save_segmenter(learnt, tmp_path / "model.json")
    loaded = load_segmenter(tmp_path / "model.json")
    assert loaded.segment("zIgedemu gedemI") == "zI* gedem +u gedemI"


@pytest.mark.parametrize("directions", [1, 2])
def test_our_layers_compute_pytorchs_lstm(torch, directions):
    from tirgum.segment.neural.layers import Layers
    from tirgum.segment.neural.train import Examples

    labels = [Analysis((word,), 0) for word in ["ab", "babab", "a", "bba"]]
    torch.manual_seed(1)
    settings = with_papers_choices(SMALL | {"tags": "BIE"})
    layers = Layers(3, directions, settings).eval().requires_grad_(False)
    layers.embedding.normal_()
    theirs = torch.nn.LSTM(5 * 8, 16, bidirectional=directions == 2).requires_grad_(False)
    gates = torch.arange(64).view(4, 16)[[0, 1, 3, 2]].flatten()  # PyTorch has the output last
    for direction, suffix in enumerate(["l0", "l0_reverse"][:directions]):
        getattr(theirs, f"weight_ih_{suffix}")[:] = layers.input[direction].flatten(0, 1).T[gates]
        getattr(theirs, f"weight_hh_{suffix}")[:] = layers.recurrent[direction].T[gates]
        getattr(theirs, f"bias_ih_{suffix}")[:] = layers.bias[direction, gates]
        getattr(theirs, f"bias_hh_{suffix}")[:] = 0
    windows = [torch.from_numpy(character_windows([label.word], 2, "_ab")) for label in labels]
    states = [theirs(layers.embedding[word].flatten(1))[0] for word in windows]
    packed = torch.nn.utils.rnn.pack_sequence(states, enforce_sorted=False).data
    batch = Examples(labels, "_ab", 2, "BIE").batch(torch.arange(4), directions)
    torch.testing.assert_close(layers(batch), packed @ layers.output.flatten(0, 1))


@pytest.mark.parametrize("method", ["lstm", "bilstm"])
def test_the_stored_network_has_the_loss_that_training_kept(learn, caplog, method):
    caplog.set_level(logging.DEBUG, "tirgum")
    labels = LABELS[:40]
    network = learn(method, labels, epochs=100, patience=2, batch=4)
    *epochs, (kept, last, loss) = (record.args for record in caplog.records)
    assert last == kept + 2 < 100
    assert (kept, loss) == min(epochs, key=lambda epoch: epoch[1])

    losses = [
        -log_softmax(scores)["BIE".index(tag)]
        for label in hold_out(labels, 1).test
        for scores, tag in zip(
            network.tag_scores([label.word])[0], to_tags(label.pieces), strict=True
        )
    ]
    assert np.mean(losses) == pytest.approx(loss, abs=1e-3)


@pytest.mark.parametrize("optimizer", CHOICES["optimizer"])
def test_a_seed_gives_the_same_model(learn, optimizer):
    first, again, other = (learn(optimizer=optimizer, seed=seed).model for seed in (1, 1, 2))
    assert first == again != other


def test_the_search_varies_what_is_null_and_keeps_the_best(torch):
    pytest.importorskip("optuna")
    from tirgum.segment.neural.search import search
    from tirgum.segment.neural.train import Trained

    tried = []

    def attempt(settings):
        tried.append(settings)
        return Trained(abs(settings["output_dropout"] - 0.3), {})

    settings = full_settings({"method": "lstm", "trials": 6, "hidden": 8})
    best = search(attempt, settings)
    assert best.loss == min(abs(each["output_dropout"] - 0.3) for each in tried)
    assert {each["hidden"] for each in tried} == {8}
    assert len({each["batch"] for each in tried}) > 1 and tried[0]["batch"] in CHOICES["batch"]
    search(attempt, settings)
    assert tried[:6] == tried[6:]


def test_a_search_gives_a_segmenter(learn):
    pytest.importorskip("optuna")
    network = learn(trials=2, hidden=None, epochs=1)
    assert network.model["hidden"] in CHOICES["hidden"]
    assert [analysis.word for analysis in network.analyse_all(WORDS)] == WORDS


def test_without_pytorch_a_network_cuts_but_does_not_learn(learn, tmp_path):
    network = learn()
    save_segmenter(network, tmp_path / "model.json")
    code = (
        "import sys, pathlib; sys.modules['torch'] = None; import tirgum.segment as s;"
        "print(s.load_segmenter(pathlib.Path('model.json')).segment('zIsebere'));"
        "s.methods.full_settings({'method': 'lstm'})"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout == network.segment("zIsebere") + "\n"
    assert "method lstm needs torch to learn; install Tirgum's extra `neural`" in run.stderr


@pytest.mark.parametrize("bias", ["", "not base64", base64.b64encode(b"\xff" * 256).decode()])
def test_damaged_weights_are_refused(learn, tmp_path, bias):
    path = tmp_path / "model.json"
    save_segmenter(learn(), path)
    stored = json.loads(path.read_bytes())
    stored["model"]["weights"]["bias"] = bias
    path.write_text(json.dumps(stored), encoding="utf-8")
    with pytest.raises(TirgumError, match="model.json: damaged segmenter"):
        load_segmenter(path)


def test_one_word_is_too_few(torch, tmp_path):
    (tmp_path / "labels.txt").write_text("i +Ka\n" * 5, encoding="utf-8")
    with pytest.raises(TirgumError, match="two different labelled words"):
        learn_segmenter({"method": "lstm", "labels": str(tmp_path / "labels.txt")}, [])

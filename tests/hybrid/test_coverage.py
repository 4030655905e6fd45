import numpy as np
import pytest

from tirgum.hybrid.choice import choose
from tirgum.hybrid.coverage import Coverage
from tirgum.hybrid.model import Components, Memory
from tirgum.hybrid.pieces import Pieces
from tirgum.hybrid.suggestions.lattice import LatticeSuggester
from tirgum.hybrid.suggestions.suggester import translations_in
from tirgum.smt.decoder.alignment import WordAligner
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.features import START_WEIGHTS
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import make_table
from tirgum.support.arrays import encode

PHRASES = [
    ("water", "mayI", 0.5),
    ("safe", "wIHus +a", 0.4),
    ("safe", "deHanI", 0.2),
    ("is", "Iyu", 0.5),
    ("does", "geber", 0.5),
    ("is safe", "Iyu", 0.2),
    ("water is safe", "mayI wIHus Iyu", 0.001),
]


@pytest.fixture(scope="module")
def model():
    # Fillers make each of the other words a rare one.
    sources, targets, scores = zip(*PHRASES, *[("the", "Iti", 0.5)] * 3000, strict=True)
    scores = np.tile(np.array(scores)[:, None], 10)
    table = make_table(encode(sources), encode(targets), scores[:, :4], scores[:, 4:])
    weights = np.append(0, START_WEIGHTS[1:])
    return Model(table, estimate(["mayI Iyu", "mayI wIHus +a Iyu"], 2), weights, Limits(6, 20, 50))


@pytest.fixture(scope="module")
def coverage(model):
    words, rows = encode(["water is safe", "the " * 999])
    memory = Memory(words, *rows, *rows, rows.items)
    return Coverage(Components(model, model, memory), WordAligner(model.table, str), {"is", "does"})


def test_only_content_words_want_a_stem_of_their_own(coverage):
    water, safe = coverage.wanted("the water does is safe , safe unknown")
    assert set(water) == {"mayI"} and safe == pytest.approx({"wIHus": 1, "deHanI": 0.5})
    assert coverage.wanted("the " * 15 + "water") == [{"mayI": 0.5}]


def test_a_phrase_pair_loses_the_words_that_it_does_not_render(model, coverage):
    lines = ["water is safe", "", "the unknown water"]
    batch = Decoder(model).look_up(lines)
    items, offsets = batch.candidates.targets
    texts = [" ".join(batch.words[n] for n in row) for row in np.split(items, offsets[1:-1])]
    lost = zip(texts, coverage.words_lost(lines, batch), strict=True)
    assert sorted((text, round(count, 2)) for text, count in lost if count) == [
        ("Iyu", 1),
        ("deHanI", 0.29),
    ]


def test_suggestions_for_a_short_line_avoid_a_pair_that_swallows_a_word(model, coverage):
    pieces = Pieces.learn(model.table.target_words)
    lines = ["water is safe", "the " * 13 + "water is safe", "water is safe"]

    def keeping(own):
        suggester = LatticeSuggester(Decoder(model), pieces.encode(model.table.target_words), own)
        best = (translations_in(one)[0] for one in suggester.suggest(lines))
        return ["wIHus" in pieces.decode(one) for one in best]

    assert keeping(None) == [False] * 3 and keeping(coverage) == [True, False, True]


def test_a_word_stays_though_the_candidates_disagree_on_its_form(coverage):
    forms = ["wIHus +a", "zeyI* wIHus", "deHanI"]
    weights = {"mayI Iyu": 4} | {f"mayI {form} Iyu": 1 for form in forms}
    assert choose(weights, 1, None)[0][0] == "mayI Iyu"
    assert "wIHus" in choose(weights, 1, None, coverage.wanted("water is safe"))[0][0]

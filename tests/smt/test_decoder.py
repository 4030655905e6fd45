from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.smt import features
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.decoder.search import score_scale
from tirgum.smt.lm.arpa import write_arpa
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.model import MAX_WIDTH, Limits, Model
from tirgum.smt.phrases.table import make_table
from tirgum.support.arrays import Ragged, encode, spell


def random_model(seed, distortion_limit):
    random = np.random.default_rng(seed)

    def phrase(words, longest):
        return " ".join(random.choice(list(words), random.integers(1, longest + 1)))

    pairs = sorted({(phrase("abc", 2), phrase("ABCD", 3)) for _ in range(9)})
    scores = random.uniform(0.05, 1, (len(pairs), 10))
    table = make_table(*map(encode, zip(*pairs, strict=True)), scores[:, :4], scores[:, 4:])
    weights = np.append(random.uniform(-0.3, 1, features.TUNED), 1)
    lm = estimate([phrase("ABCD", 6) for _ in range(15)], 3)
    model = Model(table, lm, weights, Limits(distortion_limit, 20, MAX_WIDTH))
    return model, dict(zip(pairs, np.log(scores), strict=True))


def exhaustive_scores(model, entries, oracle, words):
    """The score of each way to each translation: every order of every cut into phrases."""
    ways, limit, lm_score = {}, model.limits.distortion_limit, cache(oracle.score)

    def options(start, end):
        source = " ".join(words[start:end])
        known = [(target, row, 0) for (s, target), row in entries.items() if s == source]
        return known or [(source, np.zeros(10), -100)] * (end - start == 1)

    def extend(left, last_start, last_end, last_row, text, values):
        if not left:
            values[features.LANGUAGE] = lm_score(text) * np.log(10)
            ways.setdefault(text.strip(), []).append(values @ model.weights)
        for start, end in ((a, b + 1) for a in left for b in left if set(range(a, b + 1)) <= left):
            stranding = start > min(left) and end - min(left) > limit
            if end <= start or abs(start - last_end) > limit or stranding:
                continue
            turn = 0 if start == last_end else 1 if end == last_start else 2
            for target, row, unknown in options(start, end):
                more = values.copy()
                more[: features.TO_PREVIOUS] += [-len(target.split()), 1, *row[:4]]
                more[features.TO_PREVIOUS + turn] += row[4 + turn]
                more[features.TO_NEXT + turn] += last_row[7 + turn]
                more[features.DISTORTION] -= abs(start - last_end)
                more[features.UNKNOWN_WORDS] += unknown
                extend(left - set(range(start, end)), start, end, row, f"{text} {target}", more)

    extend(set(range(len(words))), -1, 0, np.zeros(10), "", np.zeros(features.COUNT))
    return ways


@given(st.integers(0, 999), st.integers(0, 4), st.text("abcz", min_size=1, max_size=4))
@settings(max_examples=60)
def test_nbest_lists_are_those_of_exhaustive_search(kenlm, tmp_path_factory, seed, limit, words):
    model, entries = random_model(seed, limit)
    arpa = tmp_path_factory.getbasetemp() / "tiny.arpa"
    write_arpa(model.lm, arpa)
    ways = exhaustive_scores(model, entries, kenlm.Model(str(arpa)), words)
    expected = {text: max(scores) for text, scores in ways.items()}
    (found,) = Decoder(model).translate_nbest([" ".join(words)], 10)
    top = sorted(expected.values(), reverse=True)[:10]
    assert [score for *_, score in found] == pytest.approx(top, abs=1e-3)
    assert [expected[text] for text, *_ in found] == pytest.approx(top, abs=1e-3)


@given(st.integers(0, 999), st.integers(0, 3), st.text("abcz", min_size=1, max_size=3))
@settings(max_examples=25)
def test_paths_are_drawn_as_often_as_their_scores_deserve(
    kenlm, tmp_path_factory, seed, limit, words
):
    model, entries = random_model(seed, limit)
    arpa = tmp_path_factory.getbasetemp() / "tiny.arpa"
    write_arpa(model.lm, arpa)
    ways = exhaustive_scores(model, entries, kenlm.Model(str(arpa)), words)
    top, sharpness = max(map(max, ways.values())), 0.7 / score_scale(model.weights)
    masses = {text: np.exp(sharpness * (np.array(own) - top)).sum() for text, own in ways.items()}

    decoder = Decoder(model)
    batch = decoder.look_up([" ".join(words)])
    ((placed, offsets),) = decoder.draw(batch, 10_000, 0.7)
    texts = spell(np.array(batch.words, object), Ragged(placed["word"], offsets))
    assert max(ways[texts[0]]) == pytest.approx(top, abs=1e-3)
    counts = Counter(texts)
    for text, mass in masses.items():
        assert counts[text] / len(texts) == pytest.approx(mass / sum(masses.values()), abs=0.02)


def test_empty_lines_and_unknown_words_keep_their_place(toy_model):
    lines = ["", "a1 n2 v3 n4 .", " ", "<s> ||| R&D", ""]
    expected = ["", "A1 N2 N4 V3 .", "", "<s> ||| R&D", ""]
    monotone = replace(toy_model, limits=Limits(0, 20, 100))
    assert list(Decoder(toy_model).translate(lines[:3])) == expected[:3]
    assert list(Decoder(monotone).translate(lines[2:])) == expected[2:]
    assert list(Decoder(toy_model).translate([""])) == [""]
    assert list(Decoder(toy_model).translate([])) == []


@pytest.mark.parametrize("limits", [Limits(6, 20, 100), Limits(30, 1, 1)])
def test_every_word_of_a_long_line_is_translated(toy_model, toy_corpus, limits):
    sources, targets = toy_corpus(400, 3)
    (output,) = Decoder(replace(toy_model, limits=limits)).translate([" ".join(sources)])
    assert sorted(output.split()) == sorted(" ".join(targets).split())

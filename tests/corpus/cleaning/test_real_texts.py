"""Cleaning on real text. With `pytest -s`, the tests print the figures of docs/cleaning.md."""

import os
import random
from collections import Counter

import pytest

from tirgum.corpus.parallel import read_text
from tirgum.corpus.sources import find_source
from tirgum.text.language import ENGLISH, TIGRINYA

SEEDS = list(map(int, os.environ.get("TIRGUM_SPOIL_SEEDS", "1").split()))
# Each takes a row, the row before it and another row's target.
FAULTS = {
    "swapped": lambda row, before, other: row[::-1],
    "copied": lambda row, before, other: (row[0], row[0]),
    "#N/A": lambda row, before, other: (row[0], "#N/A"),
    "lost letters": lambda row, before, other: (row[0], row[1].encode("ascii", "replace").decode()),
    "mojibake": lambda row, before, other: (row[0], row[1].encode().decode("cp1252", "replace")),
    "header": lambda row, before, other: ("እንግሊዝኛ", "ትግርኛ"),
    "duplicate": lambda row, before, other: (
        before[0].rstrip(".") + "!",
        before[1].rstrip("።") + "!",
    ),
    "shuffled": lambda row, before, other: (row[0], other),
}


@pytest.fixture
def real_rows(shared, monkeypatch):
    def read(*names):
        monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
        pairs, _ = read_text(list(map(find_source, names)), (ENGLISH, TIGRINYA), False)
        return [(pair.plain_left, pair.plain_right) for pair in pairs]

    return read


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kinds", [list(FAULTS), ["shuffled"]], ids=["mixed", "shuffled"])
def test_tico19_with_15_percent_spoilt(real_rows, cleaned, kinds, seed):
    rows = real_rows("tico19")
    places = random.Random(seed).sample(range(1, len(rows)), round(0.15 * len(rows)))
    kind_at = {at: kinds[count % len(kinds)] for count, at in enumerate(places)}
    spoilt = list(rows)
    for at, other in sorted(zip(places, places[1:] + places[:1], strict=True)):
        spoilt[at] = FAULTS[kind_at[at]](rows[at], spoilt[at - 1], rows[other][1])

    kept = {number - 1: pair[3:] for number, pair in cleaned(spoilt).items()}
    missed = Counter(kind for at, kind in kind_at.items() if kept.get(at, rows[at]) != rows[at])
    good = [at for at in range(len(rows)) if at not in kind_at]
    lost = sum(kept.get(at) != rows[at] for at in good)
    print(f"\nseed {seed}: {len(places) - missed.total()} of {len(places)} bad rows caught", end="")
    print(f" (missed: {dict(missed)}); {lost} of {len(good)} good rows lost")
    assert missed.total() <= 0.05 * len(places)
    assert lost <= 0.01 * len(good)


@pytest.mark.parametrize(("start", "size"), [(500, 1), (0, 1), (100, -3)])
def test_a_slip_in_tico19_is_mended(real_rows, cleaned, start, size):
    rows = real_rows("tico19")[:1000]
    targets = [target for _, target in rows]
    targets[start:] = (
        targets[start + size :] + targets[start : start + size]
        if size > 0
        else (targets[size:] + targets[start:size])
    )
    kept = cleaned([(row[0], target) for row, target in zip(rows, targets, strict=True)])
    right = sum(pair[3:] == rows[number - 1] for number, pair in kept.items())
    assert right >= 0.98 * len(rows) and len(kept) - right <= 2


@pytest.mark.parametrize("start", [200, 500])
def test_lines_that_slip_too_far_to_mend_are_dropped(real_rows, cleaned, start):
    rows = real_rows("tico19")[:1040]
    slipped = [
        (row[0], later[1]) for row, later in zip(rows[start:], rows[start + 40 :], strict=False)
    ]
    kept = cleaned(rows[:start] + slipped)
    assert sum(number <= start for number in kept) >= 0.9 * start
    assert sum(number > start for number in kept) <= 0.1 * len(slipped)


def test_hornmt_s_own_slip_is_found(real_rows, cleaned):
    kept = cleaned(real_rows("hornmt-english", "hornmt-tigrinya"))
    assert "223" in kept[1646].plain_left and "223" in kept[1646].plain_right
    moved = [int(note.id.partition(":")[2]) for note in cleaned.notes if note.action == "moved"]
    assert (min(moved), max(moved)) == (1642, 1675)
    assert len(kept) >= 0.99 * 2030


def test_a_word_list_that_is_not_called_one_keeps_its_pairs(real_rows, cleaned):
    rows = real_rows("gatitos")
    kept = cleaned(rows)
    assert all(pair[3:] == rows[number - 1] for number, pair in kept.items())
    assert len(kept) >= 0.995 * len(rows)

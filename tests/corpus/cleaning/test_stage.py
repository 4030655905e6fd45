import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tirgum.corpus.cleaning.held_out import in_books, sparing
from tirgum.corpus.cleaning.markup import without_line_numbers
from tirgum.corpus.cleaning.stage import clean_lines, clean_pairs
from tirgum.corpus.pairs import Pair
from tirgum.corpus.trace import Notes, write_trace
from tirgum.support.tsv import read_tsv
from tirgum.text.language import ENGLISH, TIGRINYA, Language

SWAHILI = Language("sw")
WATER = "He drank the water.", "ማይ ሰተየ።"


def texts(kept):
    return [pair[3:] for pair in kept.values()]


def test_a_clean_text_is_left_as_it_is(cleaned, rows):
    assert texts(cleaned(rows)) == rows and cleaned.notes == []


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ((WATER[0], WATER[0].lower()), "the two sides are the same text"),
        ((WATER[0], "#N/A"), "the Tigrinya is a placeholder"),
        (("#REF!", WATER[1]), "the English is a placeholder"),
        ((WATER[0], "? ?? ?"), "the Tigrinya is a placeholder"),
        ((WATER[0], "ማይ ??? ???"), "the Tigrinya was damaged by a wrong encoding"),
        ((WATER[0], "ማይ ሰ\ufffdየ።"), "the Tigrinya was damaged by a wrong encoding"),
        ((WATER[0], WATER[1].encode().decode("latin-1")), "the Tigrinya was damaged by a wrong"),
        (("The kingâ€™s water.", WATER[1]), "the English was damaged by a wrong encoding"),
        ((WATER[0], "شرب الماء"), "the Tigrinya is in another script"),
        ((WATER[0], "To be translated by ኣበበ next week"), "the Tigrinya is in another script"),
        ((WATER[0], "ይህ ሰው ውሃ ጠጣ።"), "the Tigrinya is in another language"),
        (("Il est dans la maison.", WATER[1]), "the English is in another language"),
        (("እንግሊዝኛ", "ትግርኛ"), "a title or header"),
        (("English", "Tigrinya"), "a title or header"),
        (("Take 2 tablets.", "5 ከኒና ውሰድ።"), "the numbers of the two sides do not match"),
        ((f"{WATER[0]} " * 6, WATER[1]), "the lengths of the two sides do not match"),
    ],
)
def test_a_bad_row_is_dropped_and_traced(cleaned, rows, row, reason):
    assert texts(cleaned([*rows[:9], row, *rows[9:20]])) == rows[:20]
    ((action, found, name, *_),) = cleaned.notes
    assert (action, name) == ("dropped", "en+ti:10") and found.startswith(reason)


@pytest.mark.parametrize(
    "row",
    [
        ("SARS-CoV-2 and MERS-CoV", "SARS-CoV-2ን MERS-CoVን"),
        ("It cost 1,500 in 2019.", "ኣብ 2011 ከፈለ።"),
        ("It cost 1,500.", "1500 ከፈለ።"),
        ("English", "እንግሊዝኛ"),
        ("salt | oil [twice] ||| <s> R&D", "ጨው | ዘይቲ [ካዕበት] ||| <s> R&D"),
    ],
)
def test_a_good_row_that_looks_odd_is_kept(cleaned, rows, row):
    assert texts(cleaned([row, *rows[:20]])) == [row, *rows[:20]]


def test_swapped_rows_are_put_right(cleaned, rows):
    assert texts(cleaned([row[:: 1 if n % 10 else -1] for n, row in enumerate(rows)])) == rows
    assert [note[:2] for note in cleaned.notes] == [("changed", "the two sides are swapped")] * 40


def test_in_one_script_the_common_words_show_a_swap_and_a_name_is_no_copy(cleaned):
    good = [("They were in the house with you.", "Walikuwa nyumbani nawe."), ("Nairobi", "Nairobi")]
    more = [
        (f"Goat {name} sleeps.", f"Mbuzi {name} analala usingizi mzito.")
        for name in "bcdefghjklmnpq"
    ]
    assert texts(cleaned([good[0][::-1], good[1], *more], SWAHILI)) == good + more


@pytest.mark.parametrize("form", ["{n} {}", "{n}. {}", "[{n}] {}", "3:{n} {}", "<p><b>{}</b></p>"])
def test_numbered_or_tagged_lines_give_the_clean_pairs(cleaned, rows, form):
    expected = cleaned(rows[:30])
    marked = [[form.format(side, n=n) for side in row] for n, row in enumerate(rows[:30], 1)]
    assert cleaned(marked) == expected
    assert cleaned([(one[0], row[1]) for one, row in zip(marked, rows, strict=False)]) == expected


def test_numbers_that_are_text_stay():
    counted = [f"{n} tablets" for n in range(1, 9)]
    assert without_line_numbers(counted, [f"ከኒና {n}" for n in range(1, 9)]) == counted
    scattered = ["rain", "sun", *(f"{n} goats" for n in (40, 7, 300, 12, 5, 90))]
    assert without_line_numbers(scattered, scattered) == scattered


def test_a_duplicate_goes_whatever_its_punctuation(cleaned, rows):
    again = [(english.upper() + "!", target[:-1] + "!") for english, target in rows[:60]]
    assert texts(cleaned(rows[:60] + again)) == rows[:60]


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(50, 300), st.integers(1, 4), st.booleans())
def test_a_slip_is_mended(cleaned, rows, start, size, in_english):
    sides = [list(side) for side in zip(*rows, strict=True)]
    side = sides[in_english]
    side += [side.pop(start) for _ in range(size)]
    found = texts(cleaned(list(zip(*sides, strict=True))))
    assert len(set(found) - set(rows)) <= 1 and len(set(rows) - set(found)) <= size + 2


def test_the_trace_names_both_lines_of_a_mended_pair(cleaned, rows, tmp_path):
    targets = [target for _, target in rows]
    targets.append(targets.pop(200))
    cleaned([(row[0], target) for row, target in zip(rows, targets, strict=True)])
    write_trace(tmp_path / "trace.tsv", cleaned.trace)
    traced = [
        (r["action"], r["source"][-2:], r["line"], r["id"])
        for r in read_tsv(tmp_path / "trace.tsv").to_dict("records")
    ]
    assert [row[:3] for row in traced if row[3] == "en+ti:300"] == [
        ("moved", "en", "300"),
        ("moved", "ti", "299"),
    ]
    assert [row[1:3] for row in traced if row[0] == "dropped"] == [("en", "201"), ("ti", "400")]


def test_verses_may_repeat_and_a_held_out_book_is_only_judged():
    good, bad = ("he drank", "seteye", *WATER), ("he drank", "#", WATER[0], "#N/A")
    pairs = [Pair("GEN 1:1", *good), Pair("GEN 1:2", *good), Pair("GEN 1:3", *bad)]
    pairs.append(Pair("RUT 1:1", *bad))
    kept, trace = sparing(
        in_books(pairs, [8]), pairs, *clean_pairs(pairs, Notes(), (ENGLISH, TIGRINYA))
    )
    assert kept == [pairs[0], pairs[1], pairs[3]]
    assert [(note.action, note.id) for note in trace.notes] == [
        ("dropped", "GEN 1:3"),
        ("doubted", "RUT 1:1"),
    ]


def test_monolingual_text_is_cleaned_too():
    lines = ["<p>ማይ ሰተየ።</p>", "Read more", "#N/A"]
    notes = []
    kept = clean_lines(
        [Pair(f"a:{n}", "", "x", "", line) for n, line in enumerate(lines)],
        (ENGLISH, TIGRINYA),
        1,
        notes,
    )
    assert [line.right for line in kept] == ["mayI seteye ."]
    assert [note.action for note in notes] == ["changed", "dropped", "dropped"]

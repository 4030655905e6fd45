import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.corpus.datasets.leaks import HeldOut
from tirgum.corpus.pairs import Pair
from tirgum.text.language import ENGLISH, TIGRINYA, Language

LONG = "the old well behind the market ran dry in May"
HELD = f"We wait. The ice-cream is gone now. {LONG}!"


def leaks(held, line, target=None):
    """Whether two raw lines share text: as English, or as the target if one is given."""
    pairs = [
        Pair("a:1", "", target.prepare(text)) if target else Pair("a:1", ENGLISH.prepare(text), "")
        for text in (held, line)
    ]
    one, other = (
        any(HeldOut({"verse/test": [first]}, (ENGLISH, target or TIGRINYA)).leaks(second))
        for first, second in (pairs, pairs[::-1])
    )
    assert one == other
    return one


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (HELD.upper().replace(".", ";"), True),
        ("“We wait!”", True),
        ("[we] wait*", True),
        ("The ice cream is gone now? So what.", True),
        (f"17 They told us that {LONG} and we left", True),
        ("old well behind the market ran dry in", True),
        ("We wait. They go.", False),
        ("wait", False),
        ("well behind the market ran dry in", False),
        (LONG.replace("May", "June"), False),
        ("...", False),
    ],
)
def test_what_counts_as_shared_text(line, expected):
    assert leaks(HELD, line) == expected


@pytest.mark.parametrize(
    ("held", "line", "target", "expected"),
    [
        ("ፀሓይ በረቐት። ማይ ሰተየ።", "ጸሓይ፡በረቐት::", TIGRINYA, True),
        ("COVID መጸ።", "Covid መጸ፧", TIGRINYA, True),
        ("ኣብ ገዛ ኣሎ።", "አብ ገዛ አሎ።", TIGRINYA, True),
        ("ማይ ሰተየ።", "ናብ ገዛ ከደ. ማይ ሰተየ.", TIGRINYA, True),
        ("ጠራ", "ተራ", TIGRINYA, False),  # Tera and tera
        ("Maji yamekwisha.", "maji, YAMEKWISHA", Language("sw"), True),
        ("काम", "कम", Language("hi"), False),
    ],
)
def test_the_target_side_is_compared_in_its_own_script(held, line, target, expected):
    assert leaks(held, line, target) == expected


@pytest.mark.parametrize("form", ["17 {}", "17. {}", "<p>{}</p>", '<p id="a">{}', "&quot;{}&quot;"])
def test_a_number_or_markup_around_a_line_hides_no_leak(form):
    assert leaks("3 and the lord said .", form.format("and the lord said ."))
    assert leaks("3 ማይ ሰተየ።", form.format("ማይ ሰተየ።"), TIGRINYA)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("b:GEN 2:17", True),
        ("b:GEN 2:15-16", True),
        ("b:GEN 1:31-2:16", True),
        ("b:GEN 2:18", False),
    ],
)
def test_another_translation_of_a_held_out_verse_leaks(name, expected):
    held, notes = (
        HeldOut({"verse/test": [Pair("GEN 2:16-17", "rain", "zInabI")]}, (ENGLISH, TIGRINYA)),
        [],
    )
    assert bool(held.screen([Pair(name, "storm", "hIbobIla")], notes, "it")) != expected
    assert [note.reason for note in notes] == ["it shares a verse with verse/test"] * expected


WORDS = st.lists(st.sampled_from(["rain", "well", "goat", "salt", "."]), max_size=12).map(" ".join)


@given(WORDS, WORDS, WORDS)
def test_a_held_out_line_is_found_between_any_sentences(before, held, after):
    assert leaks(f"dry {held}", f"{before} ! dry {held.replace('.', ',')} ! {after}")


def test_each_removal_is_noted_with_the_pair_that_caused_it():
    held = HeldOut(
        {"news/test": [Pair("n:4", "rain", "zInabI")]}, (ENGLISH, TIGRINYA), {"verse/test": [8]}
    )
    pairs = [
        Pair("a:1", "storm", "zInabI ."),
        Pair("a:2", "sun", "xeHayI"),
        Pair("b:RUT 1:1", "", "x"),
    ]
    notes = []
    assert held.screen(pairs, notes, "it") == pairs[1:2]
    assert [(note.id, note.reason, note.text) for note in notes] == [
        ("a:1", "it shares Tigrinya text with news/test", "zInabI . (see n:4)"),
        ("b:RUT 1:1", "it is from a book that verse/test holds out", "x"),
    ]

"""Users' files, from their bytes to pairs and the trace."""

import csv
from pathlib import Path
from zipfile import ZipFile

import pytest

from tirgum.corpus.cleaning.stage import clean_lines
from tirgum.corpus.intake import read_monolingual
from tirgum.corpus.parallel import read_text
from tirgum.corpus.sources import Source
from tirgum.corpus.trace import write_trace
from tirgum.errors import TirgumError
from tirgum.support.files import read_lines
from tirgum.text.language import TIGRINYA, Language

ENGLISH = ["The well is dry.", "They wait with the goats.", "It will not rain."]
GEEZ = ["ዔላ ነቒጹ።", "ምስ ኣጣል ይጽበዩ።", "ኣይዘንብን።"]
LATIN = ["Kisima ni kikavu.", "Wanasubiri na mbuzi.", "Mvua haitanyesha."]
EN_TI, EN_SW = ((Language.named("en"), other) for other in (TIGRINYA, Language.named("sw")))


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def source(name, lines, format="lines", end="\n"):
    Path(f"{name}.txt").write_bytes("".join(line + end for line in lines).encode())
    return Source(name, format=format, path=f"{name}.txt")


def sources(format, left, right):
    if format == "two-columns":
        return [source("a", map("\t".join, zip(left, right, strict=True)), format)]
    if format == "verse-table":
        left, right = ([f"RUT 1:{n}\t{t}" for n, t in enumerate(side, 1)] for side in (left, right))
    return [source("a", left, format), source("b", right, format)]


def traced(notes):
    write_trace(Path("trace.tsv"), [notes])
    rows = csv.DictReader(read_lines(Path("trace.tsv")), delimiter="\t")
    return [(row["action"], row["source"], row["line"], row["text"]) for row in rows]


TAMIL = ["கிணறு வறண்டது.", "அவர்கள் காத்திருக்கிறார்கள்.", "மழை பெய்யாது."]
MALAYALAM = ["കിണർ വറ്റി.", "അവർ കാത്തിരിക്കുന്നു.", "മഴ പെയ്യില്ല."]
FRENCH = ["Le puits est sec.", "Il attend avec les chèvres.", "Il ne va pas pleuvoir."]
AMHARIC = ["ይህ ጉድጓድ ደረቅ ነው።", "ከፍየሎች ጋር ወደ ቤት ሄዱ።", "ዝናብ ብቻ ነበር።"]
PAIRS = [
    ("en ti", ENGLISH, GEEZ),
    ("en sw", ENGLISH, LATIN),
    ("ta ml", TAMIL, MALAYALAM),
    ("fr sw", FRENCH, LATIN),
    ("am ti", AMHARIC, GEEZ),
]


@pytest.mark.parametrize("format", ["lines", "verse-table"])
@pytest.mark.parametrize(("codes", "left", "right"), PAIRS)
def test_swapped_sides_are_refused_by_file(format, codes, left, right):
    languages = tuple(map(Language.named, codes.split()))
    assert len(read_text(sources(format, left, right), languages, True)[0]) == 3
    with pytest.raises(TirgumError, match=r"[ab]\.txt cannot be the \w+ side: .* swapped\?"):
        read_text(sources(format, right, left), languages, True)


@pytest.mark.parametrize(("codes", "left", "right"), PAIRS)
def test_unnamed_columns_may_be_in_either_order(codes, left, right):
    languages = tuple(map(Language.named, codes.split()))
    for columns in ((left, right), (right, left)):
        pairs, _ = read_text(sources("two-columns", *columns), languages, True)
        assert [pair.plain for pair in pairs] == list(zip(left, right, strict=True))


def test_a_language_in_another_script_than_its_usual_one_is_told_the_tag():
    texts = sources("lines", ENGLISH, LATIN)
    with pytest.raises(TirgumError, match=r"b\.txt cannot be .* Ge'ez script; .* `ti-Latn`$"):
        read_text(texts, EN_TI, True)
    assert len(read_text(texts, (EN_TI[0], Language.named("ti-Latn")), True)[0]) == 3


def test_english_is_refused_as_monolingual_text():
    with pytest.raises(TirgumError, match=r"a\.txt cannot be the Tigrinya side"):
        read_monolingual(source("a", ENGLISH), EN_TI, 1)


def test_unequal_files_are_refused_with_both_counts():
    with pytest.raises(TirgumError, match=r"a\.txt has 3 lines but b\.txt has 4"):
        read_text(sources("lines", ENGLISH, [*GEEZ, "ማይ"]), EN_TI, True)


def test_a_file_from_windows_gives_the_same_pairs():
    pairs, notes = read_text(sources("lines", ENGLISH, GEEZ), EN_TI, True)
    rough = [line.replace(" ", "\xa0").replace("ይ", "\u200bይ") for line in GEEZ]
    right = source("b", ["\ufeff" + rough[0], *rough[1:], ""], end="\r\n")
    found, found_notes = read_text([source("a", ENGLISH), right], EN_TI, True)
    assert ([pair[:4] for pair in found], found_notes) == ([pair[:4] for pair in pairs], notes)
    assert [pair.plain_right.replace("\u200b", "") for pair in found] == GEEZ


def test_a_pair_keeps_its_text_as_it_was_written():
    (pair,), _ = read_text(sources("lines", ["The King’s sun"], ["ፀሓይ  ንጉሥ::"]), EN_TI, True)
    assert pair[1:] == ("the king 's sun", "xeHayI nIgusI .", "The King’s sun", "ፀሓይ ንጉሥ::")


def test_dropped_and_changed_lines_are_traced_and_stay_text():
    texts = sources("lines", ["=1+1", "sun", "\u200b", "rain"], ["", "ፀሓይ", "ማይ", "ዝናብ"])
    pairs, notes = read_text(texts, EN_TI, True)
    assert [pair.id for pair in pairs] == ["a+b:2", "a+b:4"]
    assert traced(notes) == [
        ("dropped", "a.txt", "1", "'=1+1"),
        ("changed", "b.txt", "2", "ፀ → ጸ"),
        ("dropped", "a.txt", "3", "mayI"),
        ("dropped", "b.txt", "3", "mayI"),
    ]


def test_a_joined_verse_is_traced_to_each_of_its_lines():
    left, _ = sources("verse-table", ENGLISH, GEEZ)
    right = source("b", [f"RUT 1:1\t{GEEZ[0]}", f"RUT 1:2-3\t{GEEZ[1]} {GEEZ[2]}"], "verse-table")
    pairs, notes = read_text([left, right], EN_TI, False)
    assert [pair.id for pair in pairs] == ["a+b:RUT 1:1", "a+b:RUT 1:2-3"]
    places = [("a.txt", "2"), ("a.txt", "3"), ("b.txt", "2")]
    assert traced(notes) == [("joined", *place, "") for place in places]


@pytest.mark.parametrize("format", ["lines", "two-columns", "verse-table"])
@pytest.mark.parametrize("languages", [EN_TI, (EN_TI[0], Language("ti"))])
def test_geez_that_a_code_page_turned_into_question_marks_is_refused(format, languages):
    lost = [line.encode("cp1252", "replace").decode() for line in GEEZ]
    with pytest.raises(TirgumError, match=r"[ab]\.txt cannot be the Tigrinya .* as UTF-8$"):
        read_text(sources(format, ENGLISH, lost), languages, True)


def test_a_column_of_numbers_is_refused_as_a_side():
    with pytest.raises(TirgumError, match=r"a\.txt cannot be the English side: .* no letters$"):
        read_text(sources("two-columns", "123", GEEZ), EN_TI, True)


def test_a_blank_last_line_does_not_hide_a_missing_one():
    with pytest.raises(TirgumError, match=r"a\.txt has 3 lines but b\.txt has 2"):
        read_text(sources("lines", ENGLISH, [*GEEZ[1:], ""]), EN_TI, True)


def zipped(name, members, format="lines"):
    with ZipFile(name, "w") as archive:
        for member, text in members.items():
            archive.writestr(member, text)
    return Source(name, format=format, path=name)


def test_files_are_not_paired_against_their_names():
    left = zipped("en", {"a.en": ENGLISH[0], "b.en": ENGLISH[1]})
    right = zipped("ti", {"b.ti": GEEZ[1], "c.ti": GEEZ[2]})
    with pytest.raises(TirgumError, match="en/b.en would be paired with ti/c.ti, not ti/b.ti"):
        read_text([left, right], EN_TI, True)


@pytest.mark.parametrize("format", ["lines", "two-columns"])
@pytest.mark.parametrize("part", ["[Content_Types].xml", "META-INF/manifest.xml"])
def test_an_office_document_is_refused_as_one(format, part):
    document = zipped("draft", {"content.xml": f"<p>{GEEZ[1]}</p>", part: "<a/>"}, format)
    with pytest.raises(TirgumError, match="draft: is an office document; save it as"):
        read_monolingual(document, EN_TI, 1)


def test_odd_spaces_in_monolingual_text_are_not_taken_for_markup():
    lines, _ = read_monolingual(source("a", ["ማይ\xa0 ሰተየ።"]), EN_TI, 1)
    notes = []
    assert clean_lines(lines, EN_TI, 1, notes) == lines and not notes

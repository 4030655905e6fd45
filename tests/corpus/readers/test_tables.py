import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tirgum.errors import TirgumError

VERSES = [("GEN 1:1", "rain, and sun"), ("1SA 2:2-3", 'he said "wait"; we did')]
QUOTED = '"he said ""wait""; we did"'
VERSE_TABLES = {
    "plain tabs": 'GEN 1:1\train, and sun\n1SA 2:2-3\the said "wait"; we did\n',
    "quoted tabs": f'GEN 1:1\t"rain, and sun"\n1SA 2:2-3\t{QUOTED}\n',
    "commas": f'gen 1:1,"rain, and sun"\n1 Sam. 2.2–3, {QUOTED}\n',
    "semicolons": f"Genesis 1:1;rain, and sun\nI Samuel 2:2-3;{QUOTED}\n",
    "a title, a header and empty rows": (
        f"sep=;\nMy Bible, 2020;;\n;;\nRef;Text;\nGen 1:1;rain, and sun;\n;;\n1Sa 2:2-3;{QUOTED};\n"
    ),
    "an empty first column": f";Stelle;Wort\n;GEN 1:1;rain, and sun\n;1SA 2:2-3;{QUOTED}\n",
    "a break in a cell": f'GEN 1:1,"rain,\r\nand sun"\r\n1SA 2:2-3,{QUOTED}\r\n',
    "the text first": f"rain, and sun;GEN 1:1\n{QUOTED};1SA 2:2-3\n",
    "four columns": f"Genesis;1;1;rain, and sun\n9;2.0;2-3;{QUOTED}\n",
    "headed columns in any order": (
        f"id;Text;Book;Chapter;Verse;note\n1;rain, and sun;Gen;1;1;x\n2;{QUOTED};1 Sam;2;2-3\n"
    ),
}


@pytest.mark.parametrize("table", VERSE_TABLES.values(), ids=VERSE_TABLES)
def test_a_verse_table_as_a_spreadsheet_saves_it(read, table):
    assert read("verse-table", table) == VERSES


def test_titles_and_joined_lines_are_listed_and_rows_keep_their_lines(read):
    read("verse-table", 'Ruth\n\nref,text\nRUT 1:1,"a\nb"\nref,text\nRUT 1:2,c\n')
    assert [row.place.at for row in read.rows] == ["line 4", "line 7"]
    assert [(at, text) for at, _, text in read.events] == [
        ("line 4", "RUT 1:1 | a b"),
        ("line 1", "Ruth"),
        ("line 3", "ref | text"),
        ("line 6", "ref | text"),
    ]


@pytest.mark.parametrize(
    "texts", [['"Wait."', "rain"], ['"Wait,', 'and see."'], ['"Wait," he said', '"Go," I said']]
)
def test_quotes_in_plain_tsv_are_text(read, texts):
    table = "".join(f"RUT 1:{number}\t{text}\n" for number, text in enumerate(texts, 1))
    assert [text for _, text in read("verse-table", table)] == texts


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("RUT 1:1\train\nRUT 1:2 no tab", "line 2: .*not a verse reference"),
        ("RUT 1:1 no tab\nRUT 1:2\tsun", "line 1: .*not a verse reference"),
        ("Rooth 1:1\train\nRUT 1:2\tsun", "line 1: .*no book 'Rooth'"),
        ("RUT 1:1\train\nJo 1:2\tsun", "line 2: .*may be JOS or JOB or JOL or JON or JHN"),
        ("Jud 3:1\train", "line 1: .*Judges is JDG"),
        ("RUT 1:1\train\nRUT 1:22-2:1\tsun", "line 2: .*end of a chapter"),
        ("RUT 1:1-999999999\train", "line 1: .*past 999"),
        ("RUT 1:1,rain\nRUT 1:2,sun, and wind", "line 2: more than 2 columns"),
        ('RUT 1:1,rain\nRUT 1:2,"sun\nRUT 1:3,wind', "line 2: a quoted cell does not end"),
        ("Ruth,1,1,rain\nRuth,1,02-Mar,sun", "line 2: 'Ruth 1:02-Mar' is not a verse"),
        ("Ruth,1,01-Feb,rain\nRuth,1,3,sun", "line 1: 'Ruth 1:01-Feb' is not a verse"),
        ("RUT 1:l\train\nRUT 1:2\tsun", "line 1: .*not a verse reference"),
        ("rain\tsun", "line 1: no verses"),
    ],
)
def test_a_bad_row_of_a_verse_table_is_named(read, table, message):
    with pytest.raises(TirgumError, match=f"^text, {message}"):
        read("verse-table", table)


def test_columns_pick_one_of_several_texts(read):
    table = "where,en,ti\nRUT 1:1,water,ማይ\n"
    for columns in (["where", "TI"], [1, 3]):
        assert read("verse-table", table, columns=columns) == [("RUT 1:1", "ማይ")]
    with pytest.raises(TirgumError, match="text: no row has the headings"):
        read("verse-table", table, columns=["where", "am"])


PAIRS = [("water, please", "ማይ"), ("English", "እንግሊዝኛ")]
PAIR_TABLES = {
    "tabs": "water, please\tማይ\nEnglish\tእንግሊዝኛ\n",
    "commas": '"water, please",ማይ\nEnglish,እንግሊዝኛ\n',
    "a title": "Words;\n;\nEnglish;Tigrinya\nwater, please;ማይ\nEnglish;እንግሊዝኛ\n",
    "a title of two cells": "Saved:;2020\nEnglish;ትግርኛ\nwater, please;ማይ\nEnglish;እንግሊዝኛ\n",
    "the other order": "Tigrinya\tEnglish\nማይ\twater, please\nእንግሊዝኛ\tEnglish\n",
    "codes": "id;ti;EN\n1;ማይ;water, please\n2;እንግሊዝኛ;English\n",
    "an empty first column": "\twater, please\tማይ\n\tEnglish\tእንግሊዝኛ\n",
}


@pytest.mark.parametrize("table", PAIR_TABLES.values(), ids=PAIR_TABLES)
def test_a_table_of_pairs_as_a_spreadsheet_saves_it(read, table):
    assert read("two-columns", table) == PAIRS


def test_an_empty_cell_is_listed(read):
    assert read("two-columns", "rain\t\n\tማይ\npeace\tሰላም\n") == [("peace", "ሰላም")]
    assert read.events == [("line 1", "dropped", "rain"), ("line 2", "dropped", "ማይ")]
    assert read.rows[0].number == 3


def test_an_ambiguous_table_asks_for_the_setting_that_settles_it(read):
    with pytest.raises(TirgumError, match="text: both ';' and ','.*`delimiter`"):
        read("two-columns", "yes, rain;ማይ\n")
    assert read("two-columns", "yes, rain;ማይ\n", delimiter=";") == [("yes, rain", "ማይ")]
    with pytest.raises(TirgumError, match="text, line 1: more than 2 columns.*`columns`"):
        read("two-columns", "1\train\tማይ\n")
    assert read("two-columns", "1\train\tማይ\n", columns=[2, 3]) == [("rain", "ማይ")]
    assert read("two-columns", '"a, b"\tማይ\n', quotes=False) == [('"a, b"', "ማይ")]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.text('ማa1 ,;|"=\n', max_size=8).map("a{}ማ".format), min_size=1, max_size=5),
    st.sampled_from("\t,;|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_a_csv_writer_writes_comes_back(read, texts, delimiter, quoting):
    rows = [(f"RUT 1:{number}", text) for number, text in enumerate(texts, 1)]
    csv.writer(table := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    expected = [(reference, text.replace("\n", " ")) for reference, text in rows]
    assert read("verse-table", table.getvalue()) == expected


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("English sentence,Tigrinya sentence", []),
        ("eng_Latn,tir_Ethi", []),
        ("en_text,ti_text", []),
        ("id,English,Tigrinya", [2, 3]),
    ],
)
def test_a_header_is_no_pair(read, header, columns):
    table = f"{header}\n{'1,' if columns else ''}water,ማይ\n"
    assert read("two-columns", table, columns=columns) == [("water", "ማይ")]


def test_a_first_pair_that_starts_with_english_is_no_header(read):
    pair = ("English teacher", "mwalimu Kiingereza")
    assert read("two-columns", "\t".join(pair)) == [pair]


@pytest.mark.parametrize(("format", "first"), [("two-columns", "rain"), ("verse-table", "RUT 1:1")])
def test_named_columns_do_not_hide_text_that_lost_its_quotes(read, format, first):
    table = f"a,b\n{first},ማይ, ዝናብ\n"
    with pytest.raises(TirgumError, match="text, line 2: more than 2 columns"):
        read(format, table, columns=["a", "b"])


def test_a_dictionary_gives_each_headword_its_first_translation(read, samples):
    text, rows = samples["dictionary"]
    assert read("dictionary", text) == rows
    assert read.reasons == ["only the first translation is kept"]


def test_spaces_part_the_translations_of_a_dictionary_with_no_other_marks(read):
    text = "abandon, to\tሓደገ ገደፈ\ndash\tሽው በለ ጐየየ\nbus stop\tመዕረፊ ኣውቶቡስ ፌርማታ\n"
    expected = [("abandon", "ሓደገ"), ("dash", "ሽው በለ"), ("bus stop", "መዕረፊ ኣውቶቡስ")]
    assert read("dictionary", text) == expected


def test_articles_are_cut_into_sentences(read):
    sentences = ["ማይ ሰተየ።", "“ከደ?”", "ዓ.ም. ሰላም፡፡", "Dr. Abebe left early.", "He ran"]
    text = f"topic\ttext\nhealth\t{' '.join(sentences[:3])}\nsport\t{' '.join(sentences[3:])}\n"
    assert read("articles", text, columns=["text"]) == list(enumerate(sentences, 1))
    with pytest.raises(TirgumError, match="`columns` must name one column"):
        read("articles", text)

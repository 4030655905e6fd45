"""TMX and Zefania."""

import pytest

from tirgum.errors import TirgumError


def tmx(*units, head=""):
    variants = (
        "".join(f'<tuv xml:lang="{code}"><seg>{text}</seg></tuv>' for code, text in unit.items())
        for unit in units
    )
    return (
        f"{head}<tmx><body>\n" + "".join(f"<tu>{tuv}</tu>\n" for tuv in variants) + "</body></tmx>"
    )


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_tmx_as_translation_tools_save_it(read, encoding):
    head = '\ufeff<?xml version="1.0" encoding="UTF-16"?>\r\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">'
    text = tmx({"ti_ER": "ማይ", "EN-US": "R&amp;D", "tig": "other"}, head=head)
    assert read("tmx", text.encode(encoding)) == [("R&D", "ማይ")]


def test_inline_codes_are_removed_and_listed(read):
    seg = '<bpt i="1">&lt;b></bpt>ra<ept i="1">&lt;/b></ept>in<ph>&lt;br/></ph><hi>and</hi>\n sun'
    assert read("tmx", tmx({"en": seg, "ti": "ማይ"})) == [("rain and sun", "ማይ")]
    assert read.events == [("line 2", "changed", code) for code in ("<b>", "</b>", "<br/>")]


def test_a_unit_with_one_language_or_two_texts_is_listed(read):
    text = tmx({"en": "rain"}, {"en-GB": "grey", "en": "gray", "ti": "ሓሙኽሽታይ"})
    assert read("tmx", text) == [("gray", "ሓሙኽሽታይ")]
    assert sorted(read.events) == [("line 2", "dropped", "rain"), ("line 3", "dropped", "grey")]
    assert read("tmx", text, languages=["en-GB", "ti"]) == [("grey", "ሓሙኽሽታይ")]


def test_a_missing_language_is_refused_with_those_found(read):
    with pytest.raises(TirgumError, match="text: no unit is in the language 'ti'; it has am, en"):
        read("tmx", tmx({"en": "water", "am": "ውሃ"}))


def zefania(body, book='bnumber="8"'):
    book = f'<BIBLEBOOK {book}>\n<CHAPTER cnumber="1">\n{body}</CHAPTER></BIBLEBOOK>'
    return f"<XMLBIBLE><INFORMATION><title>A Bible</title></INFORMATION>{book}</XMLBIBLE>"


def test_zefania_keeps_styled_words_and_lists_notes(read):
    body = (
        '<CAPTION>Weather</CAPTION>\n<VERS vnumber="1"><STYLE>rain</STYLE><DIV><NOTE>or dew</NOTE>'
        '</DIV><BR art="x-nl"/>and <gr str="1">sun</gr></VERS>'
    )
    assert read("zefania", zefania(body)) == [("RUT 1:1", "rain and sun")]
    assert read.events == [("line 3", "dropped", "Weather"), ("line 4", "dropped", "or dew")]


def test_a_zefania_book_past_the_66_is_known_by_its_name(read):
    text = zefania('<VERS vnumber="1">rain</VERS>', 'bnumber="67" bname="Judith"')
    assert read("zefania", text) == [("JDT 1:1", "rain")]


BOMB = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))


@pytest.mark.parametrize(("format", "root"), [("tmx", "tmx"), ("zefania", "XMLBIBLE")])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f'<!DOCTYPE ROOT [<!ENTITY e0 "ha">{BOMB}]><ROOT>&e9;</ROOT>', "1: .*entity 'e0'"),
        ('<!DOCTYPE ROOT [<!ENTITY e SYSTEM "text">]><ROOT>&e;</ROOT>', "1: .*entity 'e'"),
        ('<!DOCTYPE ROOT SYSTEM "a.dtd">\n<ROOT>&nbsp;</ROOT>', "2: .*entity 'nbsp'"),
        ("<ROOT>\n" + "<a>" * 100, "2: .*limit of 100"),
        ("<ROOT>\n<a>\n</ROOT>", "3: .*mismatched tag"),
        ("<ROOT>\n<a/>", "2: .*no element found"),
        ("<osis/>", "1: starts with <osis>"),
    ],
    ids=["bomb", "external", "undefined", "deep", "unclosed", "cut short", "another format"],
)
def test_bad_xml_is_refused_with_its_line(read, format, root, text, message):
    with pytest.raises(TirgumError, match=f"^text, line {message}"):
        read(format, text.replace("ROOT", root))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("control", "shown"), [("\x02", "U+0002"), ("&#x1E;", "&#x1E;"), ("&#11;", "&#11;")]
)
def test_a_control_character_costs_no_unit(read, encoding, control, shown):
    text = tmx({"en": "sun&#10;", "ti": "ጸሓይ"}, {"en": f"rain{control}fell", "ti": "ማይ"})
    assert read("tmx", text.encode(encoding)) == [("sun", "ጸሓይ"), ("rain fell", "ማይ")]
    assert read.events == [("line 3", "changed", shown)]


def test_zefanias_short_tags_and_ranges(read):
    verses = '<VERS vnumber="1" e="2">Rain fell.<n>a note</n></VERS><v v="3">The<xr>x</xr>sun</v>'
    text = f'<x><i>about</i><b bnumber="8"><c cnumber="1"><ca>Title</ca>{verses}</c></b></x>'
    assert read("zefania", text) == [("RUT 1:1-2", "Rain fell."), ("RUT 1:3", "The sun")]
    assert [text for _, _, text in read.events] == ["Title", "a note", "x"]

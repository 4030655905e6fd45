"""Tables as spreadsheet programs save them: as workbooks, in UTF-16, and with more columns."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from tirgum.errors import TirgumError

PAIRS = [("he drank water.", "ማይ ሰተየ።"), ("peace", "ሰላም")]


def workbook(*sheets, hidden=()):
    book, saved = Workbook(), BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"part {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_is_read_like_its_text(read):
    rows = [["My pairs"], [], [None, "English", "Tigrinya"], [None, "he drank\nwater.", "ማይ ሰተየ።"]]
    assert read("two-columns", workbook([*rows, [None, *PAIRS[1]]])) == PAIRS
    assert [unit.places[0].at for unit in read.rows] == ["line 4", "line 5"]
    assert read("two-columns", {"a.xlsx": workbook(PAIRS)}, "folder") == PAIRS
    assert read("verse-table", workbook([["Ruth", 1, 2.0, "ሰላም"]])) == [("RUT 1:2", "ሰላም")]


def test_a_workbook_must_show_one_sheet(read):
    assert read("two-columns", workbook([["notes"]], PAIRS, hidden=[0])) == PAIRS
    with pytest.raises(TirgumError, match=r"several sheets hold cells \(part 0, part 1\)"):
        read("two-columns", workbook(PAIRS, PAIRS))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_every_format_may_be_in_utf16(read, samples, encoding):
    for format, (text, rows) in samples.items():
        assert read(format, f"\ufeff{text}".encode(encoding)) == rows


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("ID,English,Tigrinya", "7,{},{}"),
        ("English,Tigrinya,Notes", "{},{},checked"),
        ("No,Tigrigna text,English notes,English", "7,{1},see above,{0}"),
        ("እንግሊዝኛ,ትግርኛ", "{},{}"),
        ("ትግርኛ,እንግሊዝኛ", "{1},{0}"),
    ],
)
def test_the_columns_that_are_named_for_the_languages(read, header, row):
    assert read("two-columns", "\n".join([header, *(row.format(*pair) for pair in PAIRS)])) == PAIRS

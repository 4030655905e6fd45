"""The cells of an Excel or OpenDocument workbook."""

from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from tirgum.corpus.archive import check_unpacked_size
from tirgum.corpus.readers.reading import Document
from tirgum.errors import TirgumError


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def workbook_rows(document: Document) -> list[tuple[int, list[str]]]:
    """The number and the cells of each row, from the one visible sheet that holds anything."""
    check_unpacked_size(document.content, document.name)
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(document.content))
        names = [
            one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible
        ]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except CalamineError as error:
        raise TirgumError(
            f"{document.name}: is an office document; save it as CSV or text, since it cannot be "
            f"read as a workbook ({error})"
        ) from None
    sheets = [sheet for sheet in sheets if sheet.start]
    if len(sheets) > 1:
        raise TirgumError(
            f"{document.name}: several sheets hold cells ({', '.join(s.name for s in sheets)}); "
            "hide all but one, or save each as a file of its own"
        )
    rows = sheets[0].to_python(skip_empty_area=False) if sheets else []
    return [(number, list(map(_text, row))) for number, row in enumerate(rows, 1)]

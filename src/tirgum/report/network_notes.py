"""What the tables must add under the recipe best, whose systems are not the paper's kind."""

from dataclasses import replace

from tirgum.report.table import Table

_CUT_INSIDE = (
    "Each system is a network that phrase-based systems advise. Given whole words, it cuts them "
    "into pieces and joins them again itself."
)
_OTHER_MODEL = (
    "OOV and any perplexity describe the scheme's tokens. Their n-gram model takes no part in "
    "translating."
)
_PAPERS_SYSTEMS = "The system names and the paper's figures are those of its phrase-based systems."

_NOTES = {  # by table
    **dict.fromkeys(["schemes", "words", "extra_tests"], (_CUT_INSIDE, _OTHER_MODEL)),
    **dict.fromkeys(["significance", "table5", "table7", "table9"], (_CUT_INSIDE,)),
    **dict.fromkeys(["table6", "table8"], (_OTHER_MODEL,)),
}


def with_network_notes(table: Table) -> Table:
    notes = list(_NOTES.get(table.name, ()))
    if notes and any(column.published for column in table.columns):
        notes.append(_PAPERS_SYSTEMS)
    return replace(table, notes=[*table.notes, *notes])

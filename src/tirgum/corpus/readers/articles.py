"""One column of a table, whose cells hold running text. Each sentence becomes a line."""

import re

from tirgum.corpus.readers.reading import Document, Line, Reading
from tirgum.corpus.readers.table import below_header, check_width, chosen_layout, read_records
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError
from tirgum.text.tokens import SENTENCE_ENDS

_END = f"[{''.join(sorted(SENTENCE_ENDS - {'.'}))}]"
# A Latin full stop may end an abbreviation, so it needs a long word before it and a capital after.
_BETWEEN = re.compile(rf"(?:(?<={_END})|(?<={_END}[\"”»])|(?<=፡፡))\s+|(?<=\w{{4}}\.)\s+(?=[A-Z])")


def read(documents: list[Document], source: Source) -> Reading[Line]:
    if len(source.columns) != 1:
        raise TirgumError(f"the source {source.name}: `columns` must name one column")
    reading = Reading[Line]()
    for document in documents:
        records = read_records(document, source, lambda cells: len(cells) > 1, reading)
        top, columns, width = chosen_layout(records, source, document.name, 0)
        for record in below_header(records, top, reading):
            check_width(record, width)
            for sentence in _BETWEEN.split(record.pick(columns)[0]):
                reading.rows.append(Line(len(reading.rows) + 1, sentence, record.place))
    return reading

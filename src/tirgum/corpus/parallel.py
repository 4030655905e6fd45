"""Reading one parallel text, of verses or of lines, as pairs of tokens."""

from collections.abc import Sequence

from tirgum.corpus.align import align
from tirgum.corpus.intake import check_sides, reader_notes, target_tokens
from tirgum.corpus.links import text_of
from tirgum.corpus.pairs import Pair
from tirgum.corpus.readers import holds, read_line_pairs, read_units, read_verses
from tirgum.corpus.readers.reading import one_line
from tirgum.corpus.record import decide, record_row
from tirgum.corpus.sources import Source
from tirgum.corpus.trace import Note, Notes
from tirgum.corpus.verses import Row, passage_of
from tirgum.errors import TirgumError
from tirgum.text.english import prepare_english
from tirgum.text.escape import unescape
from tirgum.text.target import Target


def read_text(
    sources: Sequence[Source], target: Target, bare_verses: bool
) -> tuple[list[Pair], Notes]:
    """Read one two-sided source, or one for each side. Ids start with the sources' names, unless
    they are verses and `bare_verses` is set."""
    prefix = "+".join(source.name for source in sources) + ":"
    if holds(sources[0]) == "verses":
        pairs, notes = _verse_pairs(sources, target, "" if bare_verses else prefix)
    else:
        pairs, notes = _line_pairs(sources, target, prefix)
    if not pairs:
        labels = " and ".join(source.label for source in sources)
        raise TirgumError(f"{labels}: no pair has text on both sides")
    return pairs, notes


def _verse_pairs(
    sources: Sequence[Source], target: Target, prefix: str
) -> tuple[list[Pair], Notes]:
    left, right = map(read_verses, sources)
    check_sides(sources, [row.text for row in left.rows], [row.text for row in right.rows], target)
    part = Notes(reader_notes(left.events + right.events))
    english = [row._replace(text=prepare_english(row.text)) for row in left.rows]
    tigrinya = [
        row._replace(text=target_tokens(row.text, row.place, target, part.notes))
        for row in right.rows
    ]
    written = {
        (row.text, row.place): raw.text
        for row, raw in zip(english + tigrinya, left.rows + right.rows, strict=True)
    }

    def plain(rows: Sequence[Row]) -> str:
        return one_line(" ".join(written[row.text, row.place] for row in rows))

    pairs = []
    for link in align(english, tigrinya):
        decision = decide(link)
        rows = [*link.english, *link.tigrinya]
        if decision.action == "dropped":
            part.notes += [
                Note(*decision, text=unescape(row.text), places=[row.place]) for row in rows
            ]
        else:
            name = part.new_id(prefix + str(passage_of(link.english)), [row.place for row in rows])
            sides = link.english, link.tigrinya
            pairs.append(Pair(name, *map(text_of, sides), *map(plain, sides)))
            if decision.action != "kept":
                part.notes.append(Note(*decision, name))
        if decision.action != "kept":
            part.alignment.append(record_row(link, decision, prefix))
    return pairs, part


def _line_pairs(sources: Sequence[Source], target: Target, prefix: str) -> tuple[list[Pair], Notes]:
    if len(sources) == 1:
        reading = read_units(sources[0], ("en", target.language))
    else:
        reading = read_line_pairs(*sources)
    units = reading.rows
    check_sides(sources, [unit.english for unit in units], [unit.target for unit in units], target)
    part = Notes(reader_notes(reading.events))
    pairs = []
    for number, raw_english, raw_target, places in units:
        english = prepare_english(raw_english)
        tigrinya = target_tokens(raw_target, places[1], target, part.notes)
        if english and tigrinya:
            name = part.new_id(f"{prefix}{number}", places)
            pairs.append(Pair(name, english, tigrinya, one_line(raw_english), one_line(raw_target)))
        else:
            reason = f"no {'target' if english else 'English'} text"
            text = unescape(english or tigrinya)
            part.notes.append(Note("dropped", reason, text=text, places=places))
    return pairs, part

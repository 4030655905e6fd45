"""Reading one parallel text, of verses or of lines, as pairs of tokens."""

from collections.abc import Sequence

from tirgum.corpus.intake import are_swapped, check_sides, reader_notes, tokens_of
from tirgum.corpus.pairs import Pair
from tirgum.corpus.readers import holds, read_line_pairs, read_units, read_verses
from tirgum.corpus.readers.reading import one_line
from tirgum.corpus.sources import Source
from tirgum.corpus.trace import Note, Notes
from tirgum.corpus.verses.align import align
from tirgum.corpus.verses.links import text_of
from tirgum.corpus.verses.passages import Row, passage_of
from tirgum.corpus.verses.record import decide, record_row
from tirgum.errors import TirgumError
from tirgum.text.escape import unescape
from tirgum.text.language import Languages


def read_text(
    sources: Sequence[Source], languages: Languages, bare_verses: bool
) -> tuple[list[Pair], Notes]:
    """Read one two-sided source, or one for each side. Ids start with the sources' names, unless
    they are verses and `bare_verses` is set."""
    prefix = "+".join(source.name for source in sources) + ":"
    if holds(sources[0]) == "verses":
        pairs, notes = _verse_pairs(sources, languages, "" if bare_verses else prefix)
    else:
        pairs, notes = _line_pairs(sources, languages, prefix)
    if not pairs:
        labels = " and ".join(source.label for source in sources)
        raise TirgumError(f"{labels}: no pair has text on both sides")
    return pairs, notes


def _verse_pairs(
    sources: Sequence[Source], languages: Languages, prefix: str
) -> tuple[list[Pair], Notes]:
    bibles = list(map(read_verses, sources))
    check_sides(sources, [[row.text for row in bible.rows] for bible in bibles], languages)
    part = Notes([note for bible in bibles for note in reader_notes(bible.events)])
    left, right = (
        [row._replace(text=tokens_of(row.text, row.place, one, part.notes)) for row in bible.rows]
        for bible, one in zip(bibles, languages, strict=True)
    )
    written = {
        (row.text, row.place): raw.text
        for row, raw in zip(left + right, bibles[0].rows + bibles[1].rows, strict=True)
    }

    def plain(rows: Sequence[Row]) -> str:
        return one_line(" ".join(written[row.text, row.place] for row in rows))

    pairs = []
    for link in align(left, right):
        decision = decide(link, languages)
        rows = [*link.left, *link.right]
        if decision.action == "dropped":
            part.notes += [
                Note(*decision, text=unescape(row.text), places=[row.place]) for row in rows
            ]
        else:
            name = part.new_id(prefix + str(passage_of(link.left)), [row.place for row in rows])
            pairs.append(Pair(name, *map(text_of, link[:2]), *map(plain, link[:2])))
            if decision.action != "kept":
                part.notes.append(Note(*decision, name))
        if decision.action != "kept":
            part.alignment.append(record_row(link, decision, prefix))
    return pairs, part


def _line_pairs(
    sources: Sequence[Source], languages: Languages, prefix: str
) -> tuple[list[Pair], Notes]:
    tags = [language.tag for language in languages]
    reading = read_line_pairs(sources, tags) if sources[1:] else read_units(sources[0], tags)
    sides = [unit.left for unit in reading.rows], [unit.right for unit in reading.rows]
    # A table serves both directions, so its columns may be in either order unless they are named.
    is_open = sources[0].format == "two-columns" and not (
        sources[0].columns or sources[0].languages
    )
    if is_open and are_swapped(sides, languages):
        sides = sides[::-1]
    check_sides(sources, sides, languages)
    part = Notes(reader_notes(reading.events))
    pairs = []
    for (number, _, _, places), *raw in zip(reading.rows, *sides, strict=True):
        left, right = (tokens_of(raw[n], places[n], languages[n], part.notes) for n in (0, 1))
        if left and right:
            name = part.new_id(f"{prefix}{number}", places)
            pairs.append(Pair(name, left, right, *map(one_line, raw)))
        else:
            reason = f"no {languages[bool(left)].name} text"
            part.notes.append(Note("dropped", reason, text=unescape(left or right), places=places))
    return pairs, part

"""A tar archive of chapters: `{bookNumber, chapter, verses: [{verse, verseEnd?, text}]}`."""

import json
from pathlib import Path

from tirgum.corpus.archive import read_members
from tirgum.corpus.verses import Passage, Row
from tirgum.errors import TirgumError


def read_chapter_json(archive: Path, members: str) -> list[Row]:
    rows = []
    for name, content in read_members(archive, members).items():
        try:
            chapter = json.loads(content)
            where = chapter["bookNumber"], chapter["chapter"]
            rows += [
                Row(Passage.of(*where, verse["verse"], verse.get("verseEnd")), verse["text"])
                for verse in chapter["verses"]
            ]
        except (ValueError, KeyError, TypeError) as error:
            raise TirgumError(f"{archive}, {name}: not a chapter of verses ({error!r})") from None
    return rows

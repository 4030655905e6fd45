"""From two Bibles to the splits of both datasets."""

import json
import logging
from collections import Counter
from pathlib import Path

from tirgum.corpus.pairs import Pair, read_pairs, write_pairs
from tirgum.errors import TirgumError
from tirgum.steps import new_app, run

app = new_app(__doc__)
_log = logging.getLogger("tirgum.corpus")


@app.command("align")
def align_sources(english: str, tigrinya: str, pairs: Path, record: Path) -> None:
    """Pair the verses of two named sources, as PAIRS.id, .en and .ti, with a RECORD of changes."""
    from tirgum.corpus.align import align, text_of
    from tirgum.corpus.readers import read_rows
    from tirgum.corpus.record import decide, write_record
    from tirgum.corpus.sources import find_source
    from tirgum.corpus.verses import passage_of
    from tirgum.text.english import prepare_english
    from tirgum.text.tigrinya import prepare_tigrinya

    left, right = (read_rows(find_source(name)) for name in (english, tigrinya))
    links = align(
        [row._replace(text=prepare_english(row.text)) for row in left],
        [row._replace(text=prepare_tigrinya(row.text)) for row in right],
    )
    decided = [(link, decide(link)) for link in links]
    kept = [
        Pair(str(passage_of(link.english)), text_of(link.english), text_of(link.tigrinya))
        for link, decision in decided
        if decision.action != "dropped"
    ]
    write_record(record, decided)
    write_pairs(pairs, kept)
    _log.info("%d English and %d Tigrinya rows make %d pairs", len(left), len(right), len(kept))
    for (action, reason), count in sorted(Counter(decision for _, decision in decided).items()):
        _log.info("%7d %s%s", count, action, reason and f": {reason}")


@app.command("split")
def split_pairs(pairs: Path, folder: Path, settings: str) -> None:
    """Write FOLDER/{verse,sent}/{train,tune,test}. SETTINGS: test, tune, seed, always_test."""
    from tirgum.corpus.split import draw_splits, is_one_sentence

    for name, verses in draw_splits(read_pairs(pairs), **json.loads(settings)).items():
        sentences = list(filter(is_one_sentence, verses))
        if not sentences:
            raise TirgumError(f"no pair of the {name} split is one sentence, with one full stop")
        write_pairs(folder / "verse" / name, verses)
        write_pairs(folder / "sent" / name, sentences)
        _log.info("%s: %d pairs, %d of them one sentence", name, len(verses), len(sentences))


if __name__ == "__main__":
    run(app)

"""Write the tables that are views of scores.tsv."""

import json
from itertools import product
from pathlib import Path

from tirgum.files import read_parallel
from tirgum.report.comparison_tables import comparison_tables
from tirgum.report.corpus_tables import corpus_tables
from tirgum.report.example_tables import (
    longest_words,
    passages_of,
    segmentation_table,
    translation_table,
)
from tirgum.report.formats import write_table
from tirgum.report.network_notes import with_network_notes
from tirgum.report.published import published_words
from tirgum.report.scores import UNSEGMENTED, Scores
from tirgum.report.system_tables import system_tables
from tirgum.report.table import write_tables
from tirgum.segment import load_segmenter
from tirgum.steps import new_app, run
from tirgum.steps.options import File, Files
from tirgum.text.target import Target

app = new_app(__doc__)


def _by_id(ids: Path, text: Path) -> dict[str, str]:
    return dict(zip(*read_parallel(ids, text), strict=True))


@app.command()
def write(
    settings: str,
    folder: Path,
    data: Path,
    scores: File,
    segmenter: Files,
    ids: Files,
    source: File,
    reference: File,
    translation: Files,
) -> None:
    """Write every table into FOLDER, and all of them into DATA as JSON.

    SETTINGS is JSON: the target, the verses that Table 9 shows, and network, which is true under
    the recipe best. Files come in the order of dataset, then scheme; --source and --reference are
    the first dataset's test set.
    """
    given = json.loads(settings)
    figures = Scores(scores)
    sources, references = _by_id(ids[0], source), _by_id(ids[0], reference)
    systems = product(zip(figures.datasets, ids, strict=True), figures.methods)
    outputs = {
        f"{dataset}/{scheme}": _by_id(names, path)
        for ((dataset, names), scheme), path in zip(systems, translation, strict=True)
    }
    # The paper's words suit any transliterated Tigrinya, and its figures only a Bible in it.
    tigrinya = Target(**given["target"]).is_latin_tigrinya
    verses = bool(passages_of(sources))
    words = list(published_words(UNSEGMENTED)) if tigrinya else longest_words(references.values())
    cuts = {
        scheme: load_segmenter(path).segment_lines(words)
        for scheme, path in zip(figures.methods, segmenter, strict=True)
    }
    examples = segmentation_table(figures.methods, words, cuts)
    papers = [*corpus_tables(figures, verses), *system_tables(figures, tigrinya and verses)]
    tables = [
        *comparison_tables(figures),
        examples if tigrinya else examples.without_published(),
        *(table if tigrinya and verses else table.without_published() for table in papers),
        translation_table(given["verses"], sources, references, outputs),
    ]
    if given["network"]:
        tables = list(map(with_network_notes, tables))
    tables = [table.labelled(figures.data) for table in tables]
    for table in tables:
        write_table(folder, table)
    write_tables(data, tables)


if __name__ == "__main__":
    run(app)

"""Drawing the plots, and writing report.html."""

from pathlib import Path
from typing import Any, NamedTuple

from tirgum.corpus.sources import Source
from tirgum.support.files import read_lines
from tirgum.text.language import Languages


def _read(files: dict[str, Path]) -> dict[str, list[str]]:
    return {name: read_lines(path) for name, path in files.items()}


class Curve(NamedTuple):
    dataset: str
    scheme: str
    seed: int
    path: Path


def plots(
    direction: Languages,
    data: str,
    source: Path,
    reference: Path,
    training: Path,
    segmented: dict[str, Path],
    held_out: dict[str, Path],
    translations: dict[str, Path],
    curves: list[Curve],
    folder: Path,
) -> None:
    """The maps are by scheme. `reference` and `translations` are plain text; the rest, tokens."""
    from tirgum.metrics.ngrams import PLAIN_BLEU, PLAIN_CHRF
    from tirgum.report.plots import curves as draw
    from tirgum.report.plots.drawing import save_plot

    sources, wanted, outputs = read_lines(source), read_lines(reference), _read(translations)
    prepare = direction[1].prepare
    words = {scheme: list(map(prepare, lines)) for scheme, lines in outputs.items()}
    vocabulary, oov = draw.growth(_read(segmented), _read(held_out))
    drawn = {
        "vocabulary": vocabulary,
        "oov": oov,
        "length-bleu": draw.score_by_length(PLAIN_BLEU, sources, wanted, outputs),
        "length-chrf": draw.score_by_length(PLAIN_CHRF, sources, wanted, outputs),
        "frequency": draw.accuracy_by_frequency(
            read_lines(training), [*map(prepare, wanted)], words
        ),
    }
    for dataset in dict.fromkeys(curve.dataset for curve in curves):
        runs = {(one.scheme, one.seed): one.path for one in curves if one.dataset == dataset}
        drawn[f"tuning-{dataset}"] = draw.tuning_plot(runs)
    for name, plot in drawn.items():
        save_plot(plot, folder / name, data)


class Translated(NamedTuple):
    """A test set, as plain text."""

    ids: Path
    source: Path
    reference: Path
    outputs: dict[str, Path]  # by system


class Picture(NamedTuple):
    svg: Path
    caption: Path


def page(
    config: dict[str, Any],
    direction: Languages,
    sources: list[Source],
    ids: dict[str, Path],
    first_text: str,
    seeds: list[int],
    split_seed: int,
    tests: dict[str, Translated],
    pictures: list[Picture],
    scores: Path,
    tables: Path,
    alignment: Path,
    trace: Path,
    out: Path,
) -> None:
    import yaml

    from tirgum.report.answer import answer
    from tirgum.report.html import provenance
    from tirgum.report.html.ranking import ranking
    from tirgum.report.html.records import alignment_tables, trace_table
    from tirgum.report.html.render import read_picture, write_page
    from tirgum.report.html.run_times import jobs_behind, time_tables
    from tirgum.report.html.translations import Comparison, pack_translations
    from tirgum.report.scores import Scores
    from tirgum.report.tables.table import read_tables

    found = answer(figures := Scores(scores))
    comparisons = [
        Comparison(name, read_lines(ids), read_lines(source), read_lines(reference), _read(outputs))
        for name, (ids, source, reference, outputs) in tests.items()
    ]
    made = [tables, alignment, trace, *(picture.svg for picture in pictures)]
    write_page(
        out,
        config=config,
        source=direction[0],
        target=direction[1],
        data=figures.data,
        answer=found,
        rankings={each.label: ranking(figures, each.metric) for each in found.verdicts},
        tables=read_tables(tables),
        pictures=[read_picture(*picture) for picture in pictures],
        translations=pack_translations(comparisons, *direction),
        sources=provenance.source_table(sources, _read(ids), first_text),
        alignment=alignment_tables(alignment),
        trace=trace_table(trace),
        config_text=yaml.safe_dump(
            config, allow_unicode=True, sort_keys=False, default_flow_style=None, width=45
        ),
        seeds=provenance.seed_table(seeds, split_seed),
        signatures=provenance.signature_table(figures),
        versions=provenance.version_table(),
        times=time_tables(jobs_behind(made, out.parent)),
    )

"""Draw the plots, and write report.html."""

import json
from collections.abc import Iterable, Mapping
from itertools import product
from pathlib import Path

from tirgum.files import read_lines
from tirgum.steps import new_app, run
from tirgum.steps.options import File, Files
from tirgum.text.target import Target

app = new_app(__doc__)


def _by_name(names: Iterable[str], paths: Iterable[Path]) -> dict[str, list[str]]:
    return dict(zip(names, map(read_lines, paths), strict=True))


def _in_words(texts: Mapping[str, list[str]], target: Target) -> dict[str, list[str]]:
    return {name: list(map(target.prepare, lines)) for name, lines in texts.items()}


@app.command()
def plots(
    settings: str,
    folder: Path,
    source: File,
    reference: File,
    training: File,
    segmented: Files,
    heldout: Files,
    translation: Files,
    tuning: Files,
) -> None:
    """Write each plot into FOLDER, as SVG, PDF and TSV.

    SETTINGS is JSON: target, schemes, datasets, seeds, data (real, synthetic or leaking), and
    network, which is true under the recipe best. Once for each scheme come its training text
    (--segmented), its test reference (--heldout) and --translation. That and --reference are plain
    text. --tuning comes in the order of dataset, then scheme, then seed.
    """
    from tirgum.metrics.ngrams import PLAIN_BLEU, PLAIN_CHRF
    from tirgum.report.page.curves import (
        accuracy_by_frequency,
        growth,
        score_by_length,
        tuning_plot,
    )
    from tirgum.report.page.plots import save_plot

    given = json.loads(settings)
    schemes = given["schemes"]
    english, wanted = read_lines(source), read_lines(reference)
    target, outputs = Target(**given["target"]), _by_name(schemes, translation)
    words = list(map(target.prepare, wanted)), _in_words(outputs, target)
    vocabulary, oov = growth(_by_name(schemes, segmented), _by_name(schemes, heldout))
    drawn = {
        "vocabulary": vocabulary,
        "oov": oov,
        "length-bleu": score_by_length(PLAIN_BLEU, english, wanted, outputs),
        "length-chrf": score_by_length(PLAIN_CHRF, english, wanted, outputs),
        "frequency": accuracy_by_frequency(read_lines(training), *words),
    }
    curves = iter(tuning)
    for dataset in given["datasets"]:
        runs = {system: next(curves) for system in product(schemes, given["seeds"])}
        drawn[f"tuning-{dataset}"] = tuning_plot(runs, given["network"])
    for name, plot in drawn.items():
        save_plot(plot, folder / name, given["data"])


@app.command()
def page(
    settings: str,
    output: Path,
    scores: File,
    tables: File,
    alignment: File,
    trace: File,
    plot: Files,
    caption: Files,
    ids: Files,
    source: Files,
    reference: Files,
    translation: Files,
) -> None:
    """Write the page, which lies in the results folder.

    SETTINGS is JSON: config, sources, target, seeds, split_seed, and tests, which gives for each
    test set the datasets whose systems translated it. --ids, --source and --reference come once
    for each test set; --translation in the order of test set, then dataset, then scheme.
    The source and the translations are plain text.
    """
    import yaml

    from tirgum.corpus.sources import Source
    from tirgum.report.answer import answer
    from tirgum.report.page import provenance
    from tirgum.report.page.ranking import ranking
    from tirgum.report.page.records import alignment_tables, trace_table
    from tirgum.report.page.render import read_picture, write_page
    from tirgum.report.page.run_times import jobs_behind, time_tables
    from tirgum.report.page.translations import Comparison, pack_translations
    from tirgum.report.scores import Scores
    from tirgum.report.table import read_tables

    given = json.loads(settings)
    config, figures = given["config"], Scores(scores)
    found, target = answer(figures), Target(**given["target"])
    outputs = iter(translation)
    comparisons = []
    for (name, datasets), *files in zip(
        given["tests"].items(), ids, source, reference, strict=True
    ):
        systems = ["/".join(system) for system in product(datasets, config["schemes"])]
        written = _in_words(_by_name(systems, [next(outputs) for _ in systems]), target)
        names, english, wanted = map(read_lines, files)
        comparisons.append(Comparison(name, names, english, wanted, written))
    write_page(
        output,
        config=config,
        data=figures.data,
        answer=found,
        rankings={each.label: ranking(figures, each.metric) for each in found.verdicts},
        tables=read_tables(tables),
        pictures=[read_picture(*files) for files in zip(plot, caption, strict=True)],
        translations=pack_translations(comparisons, target),
        sources=provenance.source_table(Source(**fields) for fields in given["sources"]),
        alignment=alignment_tables(alignment),
        trace=trace_table(trace),
        config_text=yaml.safe_dump(
            config, allow_unicode=True, sort_keys=False, default_flow_style=None, width=45
        ),
        seeds=provenance.seed_table(given["seeds"], given["split_seed"]),
        signatures=provenance.signature_table(figures),
        versions=provenance.version_table(),
        times=time_tables(jobs_behind([tables, alignment, trace, *plot], output.parent)),
    )


if __name__ == "__main__":
    run(app)

"""What each part of the recipe best adds, on the reference split's tuning and test sets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from bench_best import as_text, best_model, split_files
from measuring import show

from tirgum.config.settings import Config
from tirgum.hybrid.candidates import Candidates
from tirgum.hybrid.choice import choose
from tirgum.hybrid.chunks import chunks
from tirgum.hybrid.model import HybridModel
from tirgum.hybrid.pieces import Pieces
from tirgum.hybrid.store import read_hybrid
from tirgum.hybrid.suggestions.suggester import Suggestions, translations_in
from tirgum.metrics.bootstrap import adjust, compare, resample
from tirgum.metrics.ngrams import PLAIN_METRICS
from tirgum.recipes.best import Best
from tirgum.recipes.sides import Sides
from tirgum.recipes.system import System
from tirgum.recipes.train import train
from tirgum.segment import desegment, learn_segmenter
from tirgum.support.files import read_parallel

SILENCED = {"the system in words": 1, "the memory": 2}
Row = tuple[str, str, list[str]]  # its name, that of the row to compare it with, and its output


def _without(suggester: int | None, suggestions: Suggestions) -> Suggestions:
    return tuple(one[:0] if n == suggester else one for n, one in enumerate(suggestions))


def _stages(
    model: HybridModel, lines: list[str], threads: int, silenced: int | None = None
) -> dict[str, list[str]]:
    """The lines as each stage of the model's work would leave them."""
    from tirgum.hybrid.engine import HybridEngine

    engine, pieces = HybridEngine(model, threads), Pieces(model.network.pieces)
    cut = [chunks(line, ()) for line in lines]
    every = [chunk for parts in cut for chunk in parts]
    suggested = dict(zip(every, engine.suggest(every), strict=True))

    def decide(chunk: str, candidates: Candidates) -> dict[str, str]:
        morphemes, words = ([*map(pieces.decode, translations_in(s))] for s in suggested[chunk][:2])
        weights, wanted = candidates.weights(model.suggestions_share), engine.coverage.wanted(chunk)
        (mixed, _), (picked, _) = choose(weights, 1, None, wanted)
        texts = {
            "the system in morphemes": morphemes[0],
            "the system in words, from pooled alignments": words[0],
            "MBR decoding of both": choose(Counter(morphemes + words), 1, None, wanted)[0][0],
            "with the network, the best candidate": picked,
            "best": mixed,
        }
        return {name: desegment(engine.with_copies(chunk, text)) for name, text in texts.items()}

    found = iter(
        engine.sample(every, [_without(silenced, suggested[one]) for one in every], decide)
    )
    by_line = [[next(found) for _ in parts] for parts in cut]
    return {n: [" ".join(part[n] for part in parts) for parts in by_line] for n in by_line[0][0]}


def _rows(model: HybridModel, lines: list[str], threads: int) -> Iterator[Row]:
    from tirgum.hybrid.neural.training import train_network
    from tirgum.hybrid.train import prepare

    training, tuning = (read_parallel(*split_files(split)) for split in ("train", "tune"))
    with TemporaryDirectory() as folder:
        train(Config.of({}).chosen_recipe, training, tuning, Sides(), Path(folder), 1, threads)
        baseline = System.load(Path(folder), threads).decode(lines)
        yield "paper", "paper", [best.text for (best,) in baseline]
    stages = _stages(model, lines, threads)
    yield from zip(stages, ["paper", "paper", *list(stages)[1:-1]], stages.values(), strict=True)

    recipe = cast(Best, Config.of({"recipe": "best"}).chosen_recipe)
    cut = learn_segmenter({"method": "ranker"}, training[1]).segment_lines
    training, tuning = ((sources, cut(targets)) for sources, targets in (training, tuning))
    data = prepare(training, tuning, training[1], recipe, 1, threads)
    settings = replace(recipe.network, epochs=1)
    for name, suggester in {"": None, **SILENCED}.items():
        both = (
            [one._replace(suggestions=_without(suggester, one.suggestions)) for one in examples]
            for examples in (data.training, data.tuning)
        )
        network = train_network(next(both), next(both), data.pieces, settings, 1, threads)
        brief = replace(model, components=data.components, network=network)
        output = _stages(brief, lines, threads, suggester)["best"]
        yield (f"less {name}", "one epoch", output) if name else ("one epoch", "best", output)


def _show_changes(split: str, rows: list[Row], truth: list[str]) -> None:
    names, baselines, outputs = zip(*rows, strict=True)
    columns = [names, baselines]
    for metric in PLAIN_METRICS:
        scores = {
            name: resample(metric, [metric.by_segment(as_text(output), as_text(truth))])
            for name, output in zip(names, outputs, strict=True)
        }
        tests = [compare(scores[a], scores[b]) for a, b in zip(names, baselines, strict=True)][1:]
        p_values = adjust([test.p_value for test in tests])
        changes = (f"{t.difference:+.2f} (p {p:.3f})" for t, p in zip(tests, p_values, strict=True))
        columns += [tuple(f"{score.value:.2f}" for score in scores.values()), ("", *changes)]
    show([split, "against", "chrF++", "change", "BLEU", "change"], zip(*columns, strict=True))


def ablation(folder: Path, threads: int = 2) -> None:
    """Each stage of the first seed's model, and networks that each lack one suggester."""
    tune, test = (read_parallel(*split_files(split)) for split in ("tune", "test"))
    rows = list(_rows(read_hybrid(best_model(folder, 1)), tune[0] + test[0], threads))
    for split, part, truth in (
        ("tune", slice(len(tune[0])), tune[1]),
        ("test", slice(len(tune[0]), None), test[1]),
    ):
        _show_changes(split, [(name, base, output[part]) for name, base, output in rows], truth)

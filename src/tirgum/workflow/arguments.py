"""The arguments of the steps that read the files of many systems.

Every file stands beside the names of what it is, so that no order of files can mislabel a score.
The steps' own types say what each key means.
"""

from itertools import product
from pathlib import Path
from typing import Any

from tirgum.corpus.datasets.assemble import SPLITS
from tirgum.provenance.planning import files_in
from tirgum.report.terms import PLAIN, WORDS, segments_of
from tirgum.text.language import Language
from tirgum.workflow.paths import fill
from tirgum.workflow.plan import Plan

Arguments = dict[str, Any]


def _file(pattern: str, **wildcards: str) -> Path:
    """By default, that of the verse dataset's test set and of the first seed."""
    defaults = {"dataset": "verse", "testset": "verse", "split": "test", "repeat": ""}
    return Path(fill(pattern, **defaults | wildcards))


def _words(plan: Plan, language: Language, dataset: str = "verse", split: str = "test") -> Path:
    return _file(plan.paths.words, language=language.suffix, dataset=dataset, split=split)


def _tokens(plan: Plan, scheme: str, language: Language, dataset: str, split: str) -> Path:
    return Path(plan.schemes.text(scheme, language, dataset, split))


def _outputs(plan: Plan, scheme: str, unit: str, cut_by: str = "") -> list[Arguments]:
    """A scheme's translations in each trial, with the reference in this unit."""
    found = []
    for dataset, testset in plan.trials:
        if unit == PLAIN:
            reference = _file(plan.paths.plain_reference, testset=testset)
        elif unit == WORDS:
            reference = _words(plan, plan.target, testset)
        else:
            reference = _tokens(plan, cut_by, plan.target, testset, "test")
        system = {"dataset": dataset, "testset": testset, "scheme": scheme}
        pattern = plan.paths.plain if unit == PLAIN else plan.paths.tokens
        by_seed = {seed: _file(pattern, **system, repeat=at) for at, seed in plan.seeds.items()}
        named = system | {"language": plan.target.tag, "unit": unit}
        found.append({**named, "reference": reference, "translations": by_seed})
    return found


def systems(plan: Plan, scheme: str) -> Arguments:
    target, schemes = plan.target, plan.schemes
    outputs = _outputs(plan, scheme, PLAIN) + _outputs(plan, scheme, WORDS)
    if target in schemes.parts(scheme) and not schemes.joins(scheme, target):
        outputs += _outputs(plan, scheme, segments_of(scheme), scheme)
    sides, fits = [], []
    for (dataset, testset), language in product(plan.trials, plan.languages):
        side: Arguments = {"dataset": dataset, "testset": testset, "scheme": scheme}
        side |= {"language": language.tag, "test": _tokens(plan, scheme, language, testset, "test")}
        modelled = plan.lm_split if language == target else "train"
        known = {"training": "train", "modelled": modelled}.items()
        sides.append(side | {k: _tokens(plan, scheme, language, dataset, one) for k, one in known})
        if language == target and plan.recipe.is_phrase_based:
            arpa = _file(plan.paths.arpa, dataset=dataset, scheme=scheme)  # the same for any seed
            fits.append(side | {"arpa": arpa, "seen": _words(plan, target, dataset, modelled)})
    return {"outputs": outputs, "sides": sides, "fits": fits}


def recut_by(plan: Plan) -> list[str]:
    """The schemes in whose tokens the baseline is scored too, which it can be if it gives words."""
    cutting = [name for name in plan.schemes.names if plan.schemes.is_set_to_cut(name, plan.target)]
    return [] if plan.schemes.baseline in cutting else cutting


def recut(plan: Plan, baseline: str, scheme: str) -> Arguments:
    return {
        "outputs": _outputs(plan, baseline, segments_of(scheme), scheme),
        "segmenter": Path(plan.schemes.segmenter(scheme, plan.target)),
    }


def scores(plan: Plan) -> Arguments:
    schemes, config, texts = plan.schemes, plan.config, []
    for dataset, split, language in product(plan.datasets, SPLITS, plan.languages):
        named = {"dataset": dataset, "split": split, "language": language.tag}
        texts.append(named | {"scheme": "", "path": _words(plan, language, dataset, split)})
        for scheme in schemes.names if language in schemes.languages else []:
            path = _tokens(plan, scheme, language, dataset, split)
            texts.append(named | {"scheme": scheme, "path": path})
    own = [_file(plan.paths.scheme_scores, scheme=scheme) for scheme in schemes.names]
    pattern = fill(plan.paths.recut_scores, baseline=schemes.baseline)
    labels = {"corpus": config.corpus, "engine": config.engine, "recipe": config.recipe}
    labels |= {"source_language": plan.source.tag, "target_language": plan.target.tag}
    return {
        "texts": texts,
        "measured": own + [_file(pattern, scheme=scheme) for scheme in recut_by(plan)],
        "methods": {scheme: schemes.method(scheme) for scheme in schemes.names},
        "baseline": schemes.baseline,
        "labels": labels | {"data": plan.corpus.data_label},
    }


def tables(plan: Plan) -> Arguments:
    schemes, paths, translations = plan.schemes, plan.paths, {}
    for dataset, scheme in product(plan.datasets, schemes.names):
        testset = "verse" if (dataset, "verse") in plan.trials else dataset
        translations[f"{dataset}/{scheme}"] = {
            "ids": _file(paths.ids, dataset=testset),
            "text": _file(paths.tokens, dataset=dataset, scheme=scheme, testset=testset),
        }
    source, reference = (
        {"ids": _file(paths.ids), "text": _words(plan, one)} for one in (plan.source, plan.target)
    )
    cutting = [scheme for scheme in schemes.names if schemes.shown in schemes.parts(scheme)]
    return {
        "direction": (plan.source, plan.target),
        "is_phrase_based": plan.recipe.is_phrase_based,
        "language": schemes.shown,
        "examples": _words(plan, schemes.shown),
        "segmenters": {name: Path(schemes.segmenter(name, schemes.shown)) for name in cutting},
        "verses": plan.splits.always_test,
        "source": source,
        "reference": reference,
        "translations": translations,
    }


def exported(plan: Plan) -> list[str]:
    """All that `plain/` should hold."""
    outputs = [one for name in plan.schemes.names for one in _outputs(plan, name, PLAIN)]
    sources = [_file(plan.paths.plain_source, testset=name) for name in plan.test_sets]
    return files_in([sources, outputs])


def plots(plan: Plan) -> Arguments:
    names, paths, shown = plan.schemes.names, plan.paths, plan.schemes.shown
    return {
        "direction": (plan.source, plan.target),
        "data": plan.corpus.data_label,
        "source": _words(plan, plan.source),
        "reference": _file(paths.plain_reference),
        "training": _words(plan, plan.target, split="train"),
        "segmented": {name: _tokens(plan, name, shown, "verse", "train") for name in names},
        "held_out": {name: _tokens(plan, name, shown, "verse", "test") for name in names},
        "translations": {name: _file(paths.plain, scheme=name) for name in names},
        "curves": [
            {"dataset": dataset, "scheme": name, "seed": seed}
            | {"path": _file(paths.curve, dataset=dataset, scheme=name, repeat=repeat)}
            for dataset, name, (repeat, seed) in product(plan.datasets, names, plan.seeds.items())
        ],
    }


def _test_sets(plan: Plan) -> dict[str, Arguments]:
    """Each, with the plain text of every system that translated it."""
    return {
        testset: {
            "ids": _file(plan.paths.ids, dataset=testset),
            "source": _file(plan.paths.plain_source, testset=testset),
            "reference": _file(plan.paths.plain_reference, testset=testset),
            "outputs": {
                f"{dataset}/{name}": _file(
                    plan.paths.plain, dataset=dataset, scheme=name, testset=testset
                )
                for dataset, name in product(plan.datasets, plan.schemes.names)
                if (dataset, testset) in plan.trials
            },
        }
        for testset in plan.test_sets
    }


def page(plan: Plan, given: Arguments) -> Arguments:
    """Of the config, it shows only what this run uses, so another entry does not write it again."""
    config, schemes = plan.config, plan.schemes
    entries = [
        *schemes.names,
        *(one for name in schemes.names for one in schemes.parts(name).values()),
    ]
    used = {key: given[key] for key in ("corpus", "engine", "recipe", "seed", "repeats")} | {
        "direction": f"{plan.source.tag}-{plan.target.tag}",
        "datasets": plan.datasets,
        "schemes": schemes.names,
        "segmenters": {name: config.segmenters[name] for name in entries},
        "corpora": {config.corpus: given["corpora"][config.corpus]},
        "sources": {
            name: given["sources"][name] for name in plan.sources if name in config.sources
        },
        "languages": given["languages"],
        "recipes": {config.recipe: plan.recipe},
    }
    return {
        "config": used | ({"moses": config.moses} if config.engine == "moses" else {}),
        "direction": (plan.source, plan.target),
        "sources": list(plan.sources.values()),
        "ids": {split: _file(plan.paths.ids, split=split) for split in SPLITS},
        "first_text": plan.splits.texts[0],
        "seeds": list(plan.seeds.values()),
        "split_seed": plan.corpus.seed,
        "tests": _test_sets(plan),
    }


def trace(plan: Plan) -> Arguments:
    paths, texts = plan.paths, plan.splits.texts
    # Cleaning's notes come first, since they know where a pair that slipped came from.
    notes = [
        _file(one, text=text)
        for one in (paths.cleaning_notes, paths.reading_notes)
        for text in texts
    ]
    notes += [_file(paths.dataset_notes, dataset=dataset) for dataset in plan.datasets]
    notes += [
        _file(paths.unlabelled_notes, source=name, language=one) for name, one in plan.unlabelled
    ]
    trained = [
        {
            "dataset": dataset,
            "scheme": scheme,
            "ids": _file(paths.ids, dataset=dataset, split="train"),
        }
        | {"sides": [_tokens(plan, scheme, one, dataset, "train") for one in plan.languages]}
        for dataset, scheme in product(plan.datasets, plan.schemes.names)
    ]
    return {"notes": notes, "trained": trained, "max_length": plan.recipe.max_length}

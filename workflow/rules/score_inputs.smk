TRIALS = [(dataset, testset) for dataset in DATASETS for testset in TESTED_ON[dataset]]
# The test set that Table 9 takes each dataset's translations from.
SHOWN_ON = {name: "verse" if "verse" in TESTED_ON[name] else name for name in DATASETS}


def translations_by(scheme, pattern=TRANSLATION):
    """In the order of trial, then seed."""
    return [
        fill(pattern, dataset=dataset, testset=testset, scheme=scheme, repeat=repeat)
        for dataset, testset in TRIALS
        for repeat in SEEDS
    ]


def of_test_sets(pattern):
    return [fill(pattern, dataset=testset, testset=testset, split="test") for _, testset in TRIALS]


def of_training_sets(pattern, split=LM_SPLIT):
    """The language model takes no seed, so the first repeat's stands for all."""
    return [fill(pattern, dataset=dataset, split=split, repeat="") for dataset, _ in TRIALS]


def input_options(wildcards, input):
    """A rule's inputs as options of the same names, repeated for each file."""
    return [
        f"--{name.replace('_', '-')}={path}"
        for name, paths in input.items()
        if name not in ("provenance", "published", "assets", "exported")
        for path in ([paths] if isinstance(paths, str) else paths)
    ]

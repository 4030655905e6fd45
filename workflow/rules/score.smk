import time

SCORES = RESULTS + "/scores.tsv"
TABLES = RESULTS + "/tables"
SCHEME_SCORES = RESULTS + "/scores/{scheme}.tsv"
RECUT_SCORES = RESULTS + "/scores/{baseline}/cut-by-{scheme}.tsv"

METHODS = {scheme: config["segmenters"][scheme]["method"] for scheme in SCHEMES}
UNSEGMENTED = [scheme for scheme in SCHEMES if METHODS[scheme] == "none"]
# Read in step: verse systems are tested on both test sets, and sent systems on their own.
TRAINED_ON = ["verse", "verse", "sent"]
TEST_SETS = ["verse", "sent", "sent"]

SCORING_CODE = code_digest("metrics", "report/scores", "tsv", "segment/marks", "steps/score")
TABLES_CODE = code_digest("report", "steps/tables")
RUN_STARTED = time.time()


def for_trials(pattern, **columns):
    """The path for each pair of a training set and a test set."""
    return expand(pattern, zip, allow_missing=True, **columns)


def input_options(wildcards, input):
    """A rule's inputs as options of the same names, repeated for each file."""
    return [
        f"--{name}={path}"
        for name, paths in input.items()
        if name != "published"
        for path in ([paths] if isinstance(paths, str) else paths)
    ]


rule score_systems:
    """Score one scheme's systems, on its own segments and on whole words."""
    input:
        translation=for_trials(fill(TRANSLATION, repeat=""), dataset=TRAINED_ON, testset=TEST_SETS),
        reference=for_trials(fill(SEGMENTED, split="test"), dataset=TEST_SETS),
        words=for_trials(fill(TEXT + ".ti", split="test"), dataset=TEST_SETS),
        training=for_trials(fill(TEXT + ".ti", split="train"), dataset=TRAINED_ON),
        model=for_trials(fill(LANGUAGE_MODEL, repeat=""), dataset=TRAINED_ON),
    output:
        scores=SCHEME_SCORES,
    log:
        LOGS + "/scores/{scheme}.log",
    params:
        code=SCORING_CODE,
        trials=expand("--dataset={name}", name=TRAINED_ON)
        + expand("--testset={name}", name=TEST_SETS),
        files=input_options,
    shell:
        step(
            "score systems {wildcards.scheme:q} {output.scores:q} {params.trials:q} {params.files:q}"
        )


rule score_recut:
    """System-1b and 1c: the unsegmented system's output, cut by another scheme."""
    input:
        translation=fill(TRANSLATION, repeat="", dataset="verse", testset="verse").replace(
            "{scheme}", "{baseline}"
        ),
        reference=fill(SEGMENTED, dataset="verse", split="test"),
        segmenter=SEGMENTER,
    output:
        scores=RECUT_SCORES,
    log:
        LOGS + "/scores/{baseline}/cut-by-{scheme}.log",
    params:
        code=SCORING_CODE,
        files=input_options,
    shell:
        step(
            "score recut verse {wildcards.baseline:q} {wildcards.scheme:q} {output.scores:q} {params.files:q}"
        )


rule scores:
    """Every score and corpus count, as one long table."""
    input:
        english=expand(TEXT + ".en", dataset=DATASETS, split=SPLITS),
        tigrinya=expand(TEXT + ".ti", dataset=DATASETS, split=SPLITS),
        segmented=expand(SEGMENTED, dataset=DATASETS, split=SPLITS, scheme=SCHEMES),
        scores=expand(SCHEME_SCORES, scheme=SCHEMES)
        + expand(
            RECUT_SCORES,
            baseline=UNSEGMENTED[:1],
            scheme=[scheme for scheme in SCHEMES if scheme not in UNSEGMENTED],
        ),
    output:
        scores=SCORES,
    log:
        LOGS + "/scores.log",
    params:
        code=TABLES_CODE,
        settings=as_json(
            {
                "corpus": config["corpus"],
                "synthetic": CORPUS["synthetic"],
                "engine": config["engine"],
                "recipe": config["recipe"],
                "datasets": DATASETS,
                "splits": SPLITS,
                "schemes": list(METHODS.items()),
            }
        ),
        files=input_options,
    shell:
        step("tables gather {params.settings:q} {output.scores:q} {params.files:q}")


rule tables:
    """The paper's tables and the word-level one, each as TSV, Markdown and LaTeX."""
    input:
        scores=SCORES,
        published=RESOURCES / "published.yaml",
        segmenter=expand(SEGMENTER, scheme=SCHEMES),
        ids=expand(TEXT + ".id", dataset=DATASETS, split="test"),
        source=fill(TEXT + ".en", dataset="verse", split="test"),
        reference=fill(TEXT + ".ti", dataset="verse", split="test"),
        translation=[
            fill(TRANSLATION, repeat="", dataset=dataset, testset=dataset, scheme=scheme)
            for dataset in DATASETS
            for scheme in SCHEMES
        ],
    output:
        tables=expand(
            TABLES + "/{table}.{format}",
            table=[f"table{number}" for number in (1, 3, 4, 5, 6, 7, 8, 9)] + ["words"],
            format=["tsv", "md", "tex"],
        ),
    log:
        LOGS + "/tables.log",
    params:
        code=TABLES_CODE,
        settings=as_json({"datasets": DATASETS, "verses": CORPUS["always_test"]}),
        folder=lambda wildcards, output: str(Path(output[0]).parent),
        files=input_options,
    shell:
        step("tables write {params.settings:q} {params.folder:q} {params.files:q}")


onsuccess:
    from tirgum.report.summary import summary

    # A run with another target leaves older tables unmentioned.
    newest = Path(rules.tables.output[0])
    if newest.exists() and newest.stat().st_mtime >= RUN_STARTED:
        print("\n" + summary(Path(SCORES), Path(TABLES)), flush=True)

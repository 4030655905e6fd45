from tirgum.recipes.best.settings import is_best
from tirgum.report.names import table_names
from tirgum.report.scores import UNSEGMENTED, baseline_among


include: "score_inputs.smk"


SCORES = f"{RESULTS}/scores.tsv"
TABLES = f"{RESULTS}/tables"
TABLE_DATA = f"{RESULTS}/scores/tables.json"  # every table whole, for the report
SCHEME_SCORES = f"{RESULTS}/scores/{{scheme}}/own.jsonl"
RECUT_SCORES = f"{RESULTS}/scores/{{baseline}}/cut-by-{{scheme}}.jsonl"

METHODS = {scheme: config["segmenters"][scheme]["method"] for scheme in SCHEMES}
BASELINE = baseline_among(METHODS)
# Only an unsegmented baseline can be cut into the other schemes' tokens.
RECUT_BY = [name for name in SCHEMES if name != BASELINE and METHODS[BASELINE] == UNSEGMENTED]
TABLE_NAMES = table_names(DATASETS, EXTRA_TESTS, SCHEMES)
TRIAL_SETTINGS = as_json({"trials": TRIALS, "seeds": list(SEEDS.values())})


rule score_systems:
    """Score one scheme's systems, on its own segments, on whole words and on plain text."""
    input:
        translation=translations_by("{scheme}"),
        reference=of_test_sets(SEGMENTED),
        words=of_test_sets(f"{TEXT}.ti"),
        plain=translations_by("{scheme}", PLAIN),
        plain_reference=of_test_sets(PLAIN_REFERENCE),
        segmented=of_training_sets(SEGMENTED, "train"),
        training=of_training_sets(f"{TEXT}.ti"),
        model=of_training_sets(LANGUAGE_MODEL),
        provenance=provenance("score_systems"),
    output:
        scores=SCHEME_SCORES,
    log:
        f"{LOGS}/scores/{{scheme}}/own.log",
    conda:
        CONDA
    params:
        settings=TRIAL_SETTINGS,
        files=input_options,
        job=job_of("score_systems"),
    shell:
        step(
            "score systems {params.settings:q} {wildcards.scheme:q} {output.scores:q}"
            " {params.files:q}"
        )


rule score_recut:
    """The baseline in a scheme's tokens (System-1b and 1c): the unsegmented output, cut by it."""
    input:
        translation=translations_by("{baseline}"),
        reference=of_test_sets(SEGMENTED),
        segmenter=SEGMENTER,
        provenance=provenance("score_recut"),
    output:
        scores=RECUT_SCORES,
    log:
        f"{LOGS}/scores/{{baseline}}/cut-by-{{scheme}}.log",
    conda:
        CONDA
    params:
        settings=TRIAL_SETTINGS,
        files=input_options,
        job=job_of("score_recut"),
    shell:
        step(
            "score recut {params.settings:q} {wildcards.baseline:q} {wildcards.scheme:q}"
            " {output.scores:q} {params.files:q}"
        )


rule scores:
    """Every score, paired test and corpus count, as one long table."""
    input:
        english=expand(f"{TEXT}.en", dataset=DATASETS, split=SPLITS),
        tigrinya=expand(f"{TEXT}.ti", dataset=DATASETS, split=SPLITS),
        segmented=expand(SEGMENTED, dataset=DATASETS, split=SPLITS, scheme=SCHEMES),
        scores=[
            *expand(SCHEME_SCORES, scheme=SCHEMES),
            *expand(RECUT_SCORES, baseline=BASELINE, scheme=RECUT_BY),
        ],
        provenance=provenance("scores"),
    output:
        scores=report(
            SCORES,
            caption="../report/scores.rst",
            category="Summary",
            labels={"file": "scores.tsv"},
        ),
    log:
        f"{LOGS}/scores.log",
    conda:
        CONDA
    params:
        settings=as_json(
            {
                "corpus": config["corpus"],
                "data": DATA_LABEL,
                "engine": config["engine"],
                "recipe": config["recipe"],
                "datasets": DATASETS,
                "splits": SPLITS,
                "schemes": list(METHODS.items()),
            }
        ),
        files=input_options,
        job=job_of("scores"),
    shell:
        step("gather scores {params.settings:q} {output.scores:q} {params.files:q}")


rule tables:
    """The paper's tables and our comparisons, each as TSV, Markdown and LaTeX."""
    input:
        scores=SCORES,
        published=outside([RESOURCES / "published.yaml"]),
        exported=[
            *of_test_sets(PLAIN_SOURCE),
            *of_test_sets(PLAIN_REFERENCE),
            *(path for scheme in SCHEMES for path in translations_by(scheme, PLAIN)),
        ],
        segmenter=expand(SEGMENTER, scheme=SCHEMES),
        ids=expand(f"{TEXT}.id", dataset=SHOWN_ON.values(), split="test"),
        source=fill(f"{TEXT}.en", dataset="verse", split="test"),
        reference=fill(f"{TEXT}.ti", dataset="verse", split="test"),
        translation=[
            fill(TRANSLATION, repeat="", dataset=dataset, testset=testset, scheme=scheme)
            for dataset, testset in SHOWN_ON.items()
            for scheme in SCHEMES
        ],
        provenance=provenance("tables"),
    output:
        tables=[
            report(
                f"{TABLES}/{name}.tsv",
                caption="../report/table.rst",
                category="Tables",
                labels={"table": name},
            )
            for name in TABLE_NAMES
        ],
        typeset=expand(f"{TABLES}/{{name}}.{{suffix}}", name=TABLE_NAMES, suffix=["md", "tex"]),
        data=TABLE_DATA,
    log:
        f"{LOGS}/tables.log",
    conda:
        CONDA
    params:
        settings=as_json(
            {"verses": CORPUS["always_test"], "target": TARGET, "network": is_best(RECIPE)}
        ),
        folder=lambda wildcards, output: str(Path(output.tables[0]).parent),
        files=input_options,
        job=job_of("tables", tidies=["tables", "plain"]),
    shell:
        step("tables write {params.settings:q} {params.folder:q} {output.data:q} {params.files:q}")


onsuccess:
    from tirgum.report.summary import summary

    # A run with another target leaves older results unmentioned.
    table_data, report_page = Path(TABLE_DATA), Path(RESULTS, "report.html")
    made = [path for path in (table_data, report_page) if PLANNER.was_made(path)]
    if made:
        page = report_page if report_page in made else None
        text = summary(Path(SCORES), table_data, Path(TABLES), Path(TRACE), page)
        print(f"\n{text}", flush=True)

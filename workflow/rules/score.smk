import time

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

SCORING_CODE = code_digest("steps/score")
RUN_STARTED = time.time()


rule score_systems:
    """Score one scheme's systems, on its own segments and on whole words."""
    input:
        translation=translations_by("{scheme}"),
        reference=of_test_sets(SEGMENTED),
        words=of_test_sets(f"{TEXT}.ti"),
        training=of_training_sets(f"{TEXT}.ti"),
        model=of_training_sets(LANGUAGE_MODEL),
    output:
        scores=SCHEME_SCORES,
    log:
        f"{LOGS}/scores/{{scheme}}/own.log",
    conda:
        CONDA
    params:
        code=SCORING_CODE,
        settings=TRIAL_SETTINGS,
        files=input_options,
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
    output:
        scores=RECUT_SCORES,
    log:
        f"{LOGS}/scores/{{baseline}}/cut-by-{{scheme}}.log",
    conda:
        CONDA
    params:
        code=SCORING_CODE,
        settings=TRIAL_SETTINGS,
        files=input_options,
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
        code=code_digest("steps/gather"),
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
    shell:
        step("gather scores {params.settings:q} {output.scores:q} {params.files:q}")


rule tables:
    """The paper's tables and our comparisons, each as TSV, Markdown and LaTeX."""
    input:
        scores=SCORES,
        published=RESOURCES / "published.yaml",
        segmenter=expand(SEGMENTER, scheme=SCHEMES),
        ids=expand(f"{TEXT}.id", dataset=SHOWN_ON.values(), split="test"),
        source=fill(f"{TEXT}.en", dataset="verse", split="test"),
        reference=fill(f"{TEXT}.ti", dataset="verse", split="test"),
        translation=[
            fill(TRANSLATION, repeat="", dataset=dataset, testset=testset, scheme=scheme)
            for dataset, testset in SHOWN_ON.items()
            for scheme in SCHEMES
        ],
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
        code=code_digest("steps/tables"),
        settings=as_json(
            {"verses": CORPUS["always_test"], "target": TARGET, "network": is_best(RECIPE)}
        ),
        folder=lambda wildcards, output: str(Path(output.tables[0]).parent),
        files=input_options,
    shell:
        step("tables write {params.settings:q} {params.folder:q} {output.data:q} {params.files:q}")


onsuccess:
    from tirgum.report.summary import summary

    # A run with another target leaves older results unmentioned.
    table_data, report_page = Path(TABLE_DATA), Path(RESULTS, "report.html")
    ends = [path for path in (table_data, report_page) if path.exists()]
    if any(path.stat().st_mtime >= RUN_STARTED for path in ends):
        text = summary(Path(SCORES), table_data, Path(TABLES), report_page)
        print(f"\n{text}", flush=True)

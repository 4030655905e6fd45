from dataclasses import asdict

from tirgum.recipes.best.settings import is_best
from tirgum.report.page.assets import asset_files

REPORT = f"{RESULTS}/report.html"
PLOT = f"{RESULTS}/plots/{{plot}}"
# Each plot's name, and that of its caption in workflow/report/.
CAPTIONS = {name: name for name in ["vocabulary", "oov", "length-bleu", "length-chrf", "frequency"]}
TUNING_CAPTION = "best/tuning" if is_best(RECIPE) else "tuning"
CAPTIONS |= {f"tuning-{dataset}": TUNING_CAPTION for dataset in DATASETS}
# For each test set, the datasets whose systems translate it.
TRANSLATED_BY = {
    testset: [dataset for dataset in DATASETS if testset in TESTED_ON[dataset]]
    for testset in DATASETS + EXTRA_TESTS
}

# Only what this run uses, so that a change to another entry does not write the page again.
USED_CONFIG = {
    **{key: config[key] for key in ["corpus", "engine", "recipe", "seed", "repeats"]},
    "datasets": DATASETS,
    "schemes": SCHEMES,
    "segmenters": {scheme: config["segmenters"][scheme] for scheme in SCHEMES},
    "corpora": {config["corpus"]: config["corpora"][config["corpus"]]},
    "sources": {
        source.name: config["sources"][source.name]
        for source in SOURCES.values()
        if not source.bundled
    },
    "recipes": {config["recipe"]: RECIPE},
    **({"moses": config.get("moses", {})} if config["engine"] == "moses" else {}),
}
PAGE_SETTINGS = {
    "config": USED_CONFIG,
    "sources": [asdict(source) for source in SOURCES.values()],
    "target": TARGET,
    "seeds": list(SEEDS.values()),
    "split_seed": CORPUS["seed"],
    "tests": TRANSLATED_BY,
}


rule plots:
    """What explains the scores, for the report and for papers."""
    input:
        source=fill(f"{TEXT}.en", dataset="verse", split="test"),
        reference=fill(PLAIN_REFERENCE, testset="verse"),
        training=fill(f"{TEXT}.ti", dataset="verse", split="train"),
        segmented=expand(SEGMENTED, dataset="verse", scheme=SCHEMES, split="train"),
        heldout=expand(SEGMENTED, dataset="verse", scheme=SCHEMES, split="test"),
        translation=expand(PLAIN, dataset="verse", scheme=SCHEMES, repeat="", testset="verse"),
        tuning=expand(TUNING, dataset=DATASETS, scheme=SCHEMES, repeat=SEEDS),
        provenance=provenance("plots"),
    output:
        svg=[
            report(
                fill(f"{PLOT}.svg", plot=plot),
                caption=f"../report/{caption}.rst",
                category="Plots",
                labels={"plot": plot},
            )
            for plot, caption in CAPTIONS.items()
        ],
        others=expand(f"{PLOT}.{{format}}", plot=CAPTIONS, format=["pdf", "tsv"]),
    log:
        f"{LOGS}/plots.log",
    conda:
        CONDA
    params:
        settings=as_json(
            {
                "target": TARGET,
                "schemes": SCHEMES,
                "datasets": DATASETS,
                "seeds": list(SEEDS.values()),
                "data": DATA_LABEL,
                "network": is_best(RECIPE),
            }
        ),
        folder=lambda wildcards, output: str(Path(output.svg[0]).parent),
        files=input_options,
        job=job_of("plots", tidies=["plots"]),
    shell:
        step("report plots {params.settings:q} {params.folder:q} {params.files:q}")


rule page:
    """The whole run as one file that works offline."""
    input:
        scores=SCORES,
        tables=TABLE_DATA,
        alignment=ALIGNMENT_RECORD,
        trace=TRACE,
        plot=rules.plots.output.svg,
        caption=outside(ROOT / f"workflow/report/{name}.rst" for name in CAPTIONS.values()),
        assets=outside(asset_files()),
        ids=expand(f"{TEXT}.id", dataset=TRANSLATED_BY, split="test"),
        source=expand(PLAIN_SOURCE, testset=TRANSLATED_BY),
        reference=expand(f"{TEXT}.ti", dataset=TRANSLATED_BY, split="test"),
        translation=[
            fill(PLAIN, dataset=dataset, scheme=scheme, repeat="", testset=testset)
            for testset, datasets in TRANSLATED_BY.items()
            for dataset in datasets
            for scheme in SCHEMES
        ],
        provenance=provenance("page"),
    output:
        page=report(
            REPORT,
            caption="../report/report.rst",
            category="Summary",
            labels={"file": "report.html"},
        ),
    log:
        f"{LOGS}/report.log",
    conda:
        CONDA
    params:
        content=lambda wildcards: content_digest(list(SOURCES.values())),  # the page gives digests
        # Unsorted, to keep the run's order. A `</script>` here would break Snakemake's own report.
        settings=lambda wildcards: json.dumps(PAGE_SETTINGS).replace("<", "\\u003c"),
        files=input_options,
        job=job_of("page"),
    shell:
        step("report page {params.settings:q} {output.page:q} {params.files:q}")

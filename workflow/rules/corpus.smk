from dataclasses import asdict

from tirgum.corpus.sources import find_source

SOURCES = {side: find_source(CORPUS[side]) for side in ["english", "tigrinya"]}
PAIRS = RESULTS + "/corpus/pairs"


rule align_verses:
    input:
        bundled=[RESOURCES / source.path for source in SOURCES.values() if source.path],
    output:
        pairs=multiext(PAIRS, ".id", ".en", ".ti"),
        record=RESULTS + "/corpus/alignment.tsv",
    log:
        LOGS + "/corpus/pairs.log",
    params:
        code=code_digest("corpus", "text", "steps/corpus"),
        english=CORPUS["english"],
        tigrinya=CORPUS["tigrinya"],
        sources=as_json({side: asdict(source) for side, source in SOURCES.items()}),
        pairs=lambda wildcards, output: Path(output.pairs[0]).with_suffix(""),
    shell:
        step(
            "corpus align {params.english:q} {params.tigrinya:q} {params.pairs:q} {output.record:q}"
        )


rule split_corpus:
    input:
        pairs=rules.align_verses.output.pairs,
    output:
        text=expand(TEXT + ".{side}", dataset=DATASETS, split=SPLITS, side=["id", "en", "ti"]),
    log:
        LOGS + "/data/splits.log",
    params:
        code=code_digest("corpus/split", "corpus/pairs", "corpus/verses", "steps/corpus"),
        settings=as_json({key: CORPUS[key] for key in ["test", "tune", "seed", "always_test"]}),
        pairs=lambda wildcards, input: Path(input.pairs[0]).with_suffix(""),
        folder=lambda wildcards, output: Path(output.text[0]).parents[1],
    shell:
        step("corpus split {params.pairs:q} {params.folder:q} {params.settings:q}")

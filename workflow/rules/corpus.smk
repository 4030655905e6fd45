from tirgum.corpus.plan import SPLIT_SETTINGS, held_books, sources_of, texts_of
from tirgum.corpus.sources import find_source
from tirgum.steps.corpus_sources import (
    checked_sources,
    content_digest,
    reading_settings,
    unlabelled_names,
)

with refusing_faults():
    SOURCES = checked_sources(config, CORPUS)  # all that the run reads, by name

TEXTS = texts_of(CORPUS)
UNLABELLED_SOURCES = unlabelled_names(config, CORPUS)
MONOLINGUAL = expand(UNLABELLED, source=CORPUS["monolingual"])

SIDES = ["id", "en", "ti"]
TEXT_PAIRS = f"{RESULTS}/corpus/texts/{{text}}/pairs.{{side}}"
DATASET = expand(f"{TEXT}.{{side}}", split=SPLITS, side=SIDES, allow_missing=True)
VERSE = expand(DATASET, dataset="verse")
HELD_OUT = [f"{fill(TEXT, dataset='verse', split=split)}.{{side}}" for split in ["test", "tune"]]
HELD_OUT += expand(f"{TEXT}.{{side}}", dataset=EXTRA_TESTS, split="test", allow_missing=True)
HELD_OUT_OPTIONS = lambda wildcards, input: [
    f"--held-out={path}" for path in input.held_out if path.endswith(".id")
]

# Each step's part of the trace.
TEXT_NOTES = f"{RESULTS}/corpus/texts/{{text}}/notes.json"
DATASET_NOTES = f"{RESULTS}/corpus/notes/{{dataset}}.json"
UNLABELLED_NOTES = f"{RESULTS}/corpus/notes/unlabelled/{{source}}.json"


rule read_text:
    """One parallel text as pairs of tokens: verses aligned, or lines as they stand."""
    output:
        pairs=expand(TEXT_PAIRS, side=SIDES, allow_missing=True),
        notes=TEXT_NOTES,
    log:
        f"{LOGS}/corpus/texts/{{text}}.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/corpus", "corpus/parallel", "corpus/readers"),
        content=lambda wildcards: content_digest(
            [SOURCES[name] for name in sources_of(wildcards.text)]
        ),
        settings=lambda wildcards: json.dumps(
            {
                "sources": [
                    reading_settings(SOURCES[name]) for name in sources_of(wildcards.text)
                ],
                "bare_verses": wildcards.text == TEXTS[0],
            }
        ),
        target=as_json(TARGET),
        stem=lambda wildcards, output: Path(output.pairs[0]).with_suffix("").as_posix(),
    shell:
        step(
            "corpus read {params.settings:q} {params.stem:q} {output.notes:q}"
            " --target {params.target:q}"
        )


rule verse_dataset:
    """All pairs, in three splits, with no held-out text left in training."""
    input:
        texts=expand(TEXT_PAIRS, text=TEXTS, side=SIDES),
    output:
        text=VERSE,
        pool=expand(f"{RESULTS}/corpus/pairs.{{side}}", side=SIDES),
        notes=fill(DATASET_NOTES, dataset="verse"),
    log:
        f"{LOGS}/data/verse/splits.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/corpus", "corpus/assemble"),
        settings=as_json({key: CORPUS[key] for key in SPLIT_SETTINGS}),
        target=as_json(TARGET),
        texts=lambda wildcards, input: Path(input.texts[0]).parents[1].as_posix(),
        pool=lambda wildcards, output: Path(output.pool[0]).with_suffix("").as_posix(),
        folder=lambda wildcards, output: Path(output.text[0]).parent.as_posix(),
    shell:
        step(
            "corpus split {params.settings:q} {params.texts:q} {params.pool:q} {params.folder:q}"
            " {output.notes:q} --target {params.target:q}"
        )


rule sent_dataset:
    """The pairs of one sentence."""
    input:
        text=VERSE,
    output:
        text=expand(DATASET, dataset="sent"),
        notes=fill(DATASET_NOTES, dataset="sent"),
    log:
        f"{LOGS}/data/sent/splits.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/corpus", "corpus/sent"),
        lexicon=as_json(CORPUS["lexicon"]),
        target=as_json(TARGET),
        verse=lambda wildcards, input: Path(input.text[0]).parent.as_posix(),
        folder=lambda wildcards, output: Path(output.text[0]).parent.as_posix(),
    shell:
        step(
            "corpus sent {params.verse:q} {params.folder:q} {output.notes:q} {params.lexicon:q}"
            " --target {params.target:q}"
        )


rule pieces_dataset:
    """All pairs, cut into sentence pairs where lengths and words agree."""
    input:
        text=VERSE,
        held_out=expand(HELD_OUT, side=SIDES),
        monolingual=MONOLINGUAL,
    output:
        text=expand(DATASET, dataset="pieces"),
        notes=fill(DATASET_NOTES, dataset="pieces"),
    log:
        f"{LOGS}/data/pieces/splits.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/corpus", "corpus/pieces"),
        settings=as_json(
            {"max_length": RECIPE["max_length"], "leaking": CORPUS["repeat_merged_verses"]}
        ),
        target=as_json(TARGET),
        held_out=HELD_OUT_OPTIONS,
        monolingual=lambda wildcards, input: [f"--monolingual={p}" for p in input.monolingual],
        verse=lambda wildcards, input: Path(input.text[0]).parent.as_posix(),
        folder=lambda wildcards, output: Path(output.text[0]).parent.as_posix(),
    shell:
        step(
            "corpus pieces {params.verse:q} {params.folder:q} {output.notes:q} {params.settings:q}"
            " --target {params.target:q} {params.held_out:q} {params.monolingual:q}"
        )


rule extra_test:
    input:
        pairs=lambda wildcards: expand(
            TEXT_PAIRS, text=CORPUS["extra_tests"][wildcards.dataset], side=SIDES
        ),
    output:
        text=expand(f"{TEXT}.{{side}}", split="test", side=SIDES, allow_missing=True),
    log:
        f"{LOGS}/data/{{dataset}}/test.log",
    wildcard_constraints:
        dataset="|".join(EXTRA_TESTS) or "(?!)",
    conda:
        CONDA
    params:
        code=code_digest("steps/corpus", "corpus/pairs"),
        pairs=lambda wildcards, input: Path(input.pairs[0]).with_suffix("").as_posix(),
        stem=lambda wildcards, output: Path(output.text[0]).with_suffix("").as_posix(),
    shell:
        step("corpus copy {params.pairs:q} {params.stem:q}")


rule unlabelled_text:
    """Any source's target side, less the text that is held out."""
    input:
        held_out=expand(HELD_OUT, side=SIDES),
    output:
        text=UNLABELLED,
        notes=UNLABELLED_NOTES,
    log:
        f"{LOGS}/data/unlabelled/{{source}}.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/corpus", "corpus/intake", "corpus/leaks", "corpus/readers"),
        content=lambda wildcards: content_digest([find_source(wildcards.source, config["sources"])]),
        settings=lambda wildcards: json.dumps(
            {
                "source": reading_settings(find_source(wildcards.source, config["sources"])),
                "books": held_books(CORPUS),
            }
        ),
        target=as_json(TARGET),
        held_out=HELD_OUT_OPTIONS,
    shell:
        step(
            "corpus unlabelled {params.settings:q} {output.text:q} {output.notes:q}"
            " --target {params.target:q} {params.held_out:q}"
        )


rule language_model_text:
    input:
        texts=[f"{fill(TEXT, split='train')}.ti", *MONOLINGUAL],
    output:
        text=f"{fill(TEXT, split='lm')}.ti",
    log:
        f"{LOGS}/data/{{dataset}}/lm.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/corpus", "files"),
    shell:
        step("corpus join {output.text:q} {input.texts:q}")


rule alignment_record:
    input:
        notes=expand(TEXT_NOTES, text=TEXTS),
    output:
        record=ALIGNMENT_RECORD,
    log:
        f"{LOGS}/corpus/alignment.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/trace", "corpus/trace"),
    shell:
        step("trace alignment {output.record:q} {input.notes:q}")


rule trace:
    """Every line of any source that was dropped or changed, with the reason."""
    input:
        notes=expand(TEXT_NOTES, text=TEXTS)
        + expand(DATASET_NOTES, dataset=DATASETS)
        + expand(UNLABELLED_NOTES, source=UNLABELLED_SOURCES),
        pairs=expand(f"{TEXT}.{{side}}", dataset=DATASETS, split="train", side=["id", "en"]),
        segmented=expand(SEGMENTED, dataset=DATASETS, scheme=SCHEMES, split="train"),
    output:
        trace=TRACE,
    log:
        f"{LOGS}/corpus/trace.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/trace"),
        max_length=RECIPE["max_length"],
        segmented=lambda wildcards, input: [f"--segmented={path}" for path in input.segmented],
    shell:
        step(
            "trace lines {output.trace:q} {params.max_length} {input.notes:q} {params.segmented:q}"
        )


rule split_corpus:
    """Every dataset's text, and no more."""
    input:
        ALIGNMENT_RECORD,
        expand(DATASET, dataset=DATASETS),
        expand(HELD_OUT, side=SIDES),
        expand(f"{TEXT}.ti", dataset=DATASETS, split=LM_SPLIT),
        expand(UNLABELLED, source=UNLABELLED_SOURCES),

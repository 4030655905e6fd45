# From sources to pairs, and the names that the corpus's other rules share.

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


include: "corpus_datasets.smk"
include: "corpus_monolingual.smk"
include: "corpus_trace.smk"


rule split_corpus:
    """Every dataset's text, and no more."""
    input:
        ALIGNMENT_RECORD,
        expand(DATASET, dataset=DATASETS),
        expand(HELD_OUT, side=SIDES),
        expand(f"{TEXT}.ti", dataset=DATASETS, split=LM_SPLIT),
        expand(UNLABELLED, source=UNLABELLED_SOURCES),

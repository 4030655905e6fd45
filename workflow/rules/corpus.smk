# From sources to pairs, and the names that the corpus's other rules share.

from tirgum.corpus.pairs import SUFFIXES
from tirgum.corpus.plan import SPLIT_SETTINGS, cleaning_of, held_books, sources_of, texts_of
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

SIDES = list(SUFFIXES)
TEXT_READ = f"{RESULTS}/corpus/texts/{{text}}/read.{{side}}"  # before cleaning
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
CLEANING_NOTES = f"{RESULTS}/corpus/texts/{{text}}/cleaning.json"
DATASET_NOTES = f"{RESULTS}/corpus/notes/{{dataset}}.json"
UNLABELLED_NOTES = f"{RESULTS}/corpus/notes/unlabelled/{{source}}.json"


rule download:
    """On the submitting machine, since a cluster's nodes often have no internet."""
    input:
        provenance=provenance("download"),
    output:
        file=DOWNLOAD,
    log:
        f"{LOGS}/downloads/{{source}}/{{file}}.log",
    localrule: True
    conda:
        CONDA
    params:
        source=lambda wildcards: json.dumps(
            reading_settings(find_source(wildcards.source, config["sources"]))
        ),
        job=job_of("download"),
    shell:
        step("corpus download {params.source:q} {output.file:q}")


rule read_text:
    """One parallel text as pairs of tokens: verses aligned, or lines as they stand."""
    input:
        downloads=lambda wildcards: downloads_of(map(SOURCES.get, sources_of(wildcards.text))),
        provenance=provenance("read_text"),
    output:
        pairs=expand(TEXT_READ, side=SIDES, allow_missing=True),
        notes=TEXT_NOTES,
    log:
        f"{LOGS}/corpus/texts/{{text}}.log",
    conda:
        CONDA
    params:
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
        downloads=download_options,
        job=job_of("read_text"),
    shell:
        step(
            "corpus read {params.settings:q} {params.stem:q} {output.notes:q}"
            " --target {params.target:q} {params.downloads:q}"
        )


rule clean_text:
    """The text's pairs, with the bad ones mended or dropped. A test set's are only judged."""
    input:
        pairs=rules.read_text.output.pairs,
        notes=TEXT_NOTES,
        provenance=provenance("clean_text"),
    output:
        pairs=expand(TEXT_PAIRS, side=SIDES, allow_missing=True),
        notes=CLEANING_NOTES,
    log:
        f"{LOGS}/corpus/cleaning/{{text}}.log",
    conda:
        CONDA
    params:
        settings=lambda wildcards: json.dumps(cleaning_of(CORPUS, wildcards.text)),
        target=as_json(TARGET),
        read=lambda wildcards, input: Path(input.pairs[0]).with_suffix("").as_posix(),
        stem=lambda wildcards, output: Path(output.pairs[0]).with_suffix("").as_posix(),
        job=job_of("clean_text"),
    shell:
        step(
            "corpus clean {params.settings:q} {params.read:q} {input.notes:q} {params.stem:q}"
            " {output.notes:q} --target {params.target:q}"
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

# From sources to datasets. Only the monolingual text and the exports depend on the direction.
SPLITS = PLAN.splits
VERSE, SENT, PIECES = map(PLAN.stems, ["verse", "sent", "pieces"])
TEXTS = {text: Path(fill(PATHS.cleaned, text=text)) for text in SPLITS.texts}
MONOLINGUAL = expand(PATHS.unlabelled, source=PLAN.monolingual, language=TARGET.suffix)
TARGET_WORDS = fill(PATHS.words, language=TARGET.suffix)
TEST_SET = fill(PATHS.written, dataset="{testset}", split="test")


rule download:
    """On the submitting machine, since a cluster's nodes often have no internet."""
    input:
        provenance=provenance("download"),
    output:
        out=PATHS.download,
    log:
        f"{LOGS}/downloads/{{source}}/{{file}}.log",
    localrule: True
    conda:
        CONDA
    params:
        job=job_of("download", sources=lambda job: PLAN.to_read(job.source)),
    shell:
        step("corpus:download")


rule read_text:
    """One parallel text as pairs of tokens: verses aligned, or lines as they stand."""
    input:
        downloads=lambda job: PLAN.downloads(job.text),
        provenance=provenance("read_text"),
    output:
        pairs=PLAN.pairs(PATHS.read),
        notes=PATHS.reading_notes,
    log:
        f"{LOGS}/corpus/texts/{{text}}.log",
    conda:
        CONDA
    params:
        job=job_of(
            "read_text",
            sources=lambda job: PLAN.to_read(job.text),
            content=lambda job: content_digest(PLAN.to_read(job.text)),
            languages=LANGUAGES,
            bare_verses=lambda job: job.text == SPLITS.texts[0],
            stem=Path(PATHS.read),
        ),
    shell:
        step("corpus:read")


rule clean_text:
    """The text's pairs, with the bad ones mended or dropped. A test set's are only judged."""
    input:
        pairs=PLAN.pairs(PATHS.read),
        reading_notes=PATHS.reading_notes,
        provenance=provenance("clean_text"),
    output:
        cleaned=PLAN.pairs(PATHS.cleaned),
        notes=PATHS.cleaning_notes,
    log:
        f"{LOGS}/corpus/cleaning/{{text}}.log",
    conda:
        CONDA
    params:
        job=job_of(
            "clean_text",
            read=Path(PATHS.read),
            languages=LANGUAGES,
            is_cleaned=PLAN.corpus.clean,
            is_lexicon=lambda job: job.text in SPLITS.lexicon,
            is_test=lambda job: job.text
            in [*SPLITS.own_texts["test"], *SPLITS.extra_tests.values()],
            test_books=lambda job: SPLITS.books.get("test", []) * (job.text in SPLITS.pool),
            stem=Path(PATHS.cleaned),
        ),
    shell:
        step("corpus:clean")


rule verse_dataset:
    """All pairs, in three splits, with no held-out text left in training."""
    input:
        pairs=PLAN.pairs(*TEXTS.values()),
        provenance=provenance("verse_dataset"),
    output:
        splits=PLAN.pairs(*VERSE.values(), PATHS.pool),
        notes=fill(PATHS.dataset_notes, dataset="verse"),
    log:
        f"{LOGS}/data/verse/splits.log",
    conda:
        CONDA
    params:
        job=job_of(
            "verse_dataset",
            plan=SPLITS,
            texts=TEXTS,
            languages=LANGUAGES,
            pool=Path(PATHS.pool),
            stems=VERSE,
        ),
    shell:
        step("datasets:split")


rule sent_dataset:
    """The pairs of one sentence."""
    input:
        pairs=PLAN.pairs(*VERSE.values()),
        provenance=provenance("sent_dataset"),
    output:
        splits=PLAN.pairs(*SENT.values()),
        notes=fill(PATHS.dataset_notes, dataset="sent"),
    log:
        f"{LOGS}/data/sent/splits.log",
    conda:
        CONDA
    params:
        job=job_of(
            "sent_dataset", verse=VERSE, lexicon=SPLITS.lexicon, languages=LANGUAGES, stems=SENT
        ),
    shell:
        step("datasets:sent")


rule pieces_dataset:
    """All pairs, cut into sentence pairs where lengths and words agree."""
    input:
        pairs=PLAN.pairs(VERSE["train"], *PLAN.held_out.values()),
        monolingual=MONOLINGUAL,
        provenance=provenance("pieces_dataset"),
    output:
        splits=PLAN.pairs(*PIECES.values()),
        notes=fill(PATHS.dataset_notes, dataset="pieces"),
    log:
        f"{LOGS}/data/pieces/splits.log",
    conda:
        CONDA
    params:
        job=job_of(
            "pieces_dataset",
            verse=VERSE,
            held_out=PLAN.held_out,
            side=LANGUAGES.index(TARGET),
            languages=LANGUAGES,
            max_length=RECIPE.max_length,
            leaking=SPLITS.leaking,
            stems=PIECES,
        ),
    shell:
        step("datasets:pieces")


rule mark_background:
    input:
        ids=fill(PATHS.ids, split="train"),
        provenance=provenance("mark_background"),
    output:
        out=PATHS.background,
    log:
        f"{LOGS}/data/{{dataset}}/background.log",
    localrule: True
    conda:
        CONDA
    params:
        job=job_of("mark_background", first_text=SPLITS.texts[0], texts=SPLITS.background),
    shell:
        step("datasets:mark_background")


rule extra_test:
    input:
        pairs=lambda job: PLAN.pairs(TEXTS[SPLITS.extra_tests[job.dataset]]),
        provenance=provenance("extra_test"),
    output:
        split=PLAN.pairs(fill(PATHS.split, split="test")),
    log:
        f"{LOGS}/data/{{dataset}}/test.log",
    wildcard_constraints:
        dataset="|".join(SPLITS.extra_tests) or "(?!)",
    conda:
        CONDA
    params:
        job=job_of(
            "extra_test",
            cleaned=lambda job: TEXTS[SPLITS.extra_tests[job.dataset]],
            stem=Path(fill(PATHS.split, split="test")),
            languages=LANGUAGES,
        ),
    shell:
        step("corpus:copy_pairs")


rule plain_test_set:
    """For sacrebleu, and for any other system to translate."""
    input:
        written_source=fill(TEST_SET, language=SOURCE.suffix),
        written_target=fill(TEST_SET, language=TARGET.suffix),
        provenance=provenance("plain_test_set"),
    output:
        source=PATHS.plain_source,
        reference=PATHS.plain_reference,
    log:
        f"{LOGS}/plain/{{testset}}.log",
    localrule: True
    conda:
        CONDA
    params:
        job=job_of("plain_test_set"),
    shell:
        step("corpus:export")


rule unlabelled_text:
    """One side of any source, less the text that is held out."""
    input:
        pairs=PLAN.pairs(*PLAN.held_out.values()),
        downloads=lambda job: PLAN.downloads(job.source),
        provenance=provenance("unlabelled_text"),
    output:
        out=PATHS.unlabelled,
        notes=PATHS.unlabelled_notes,
    log:
        f"{LOGS}/data/unlabelled/{{source}}.{{language}}.log",
    conda:
        CONDA
    params:
        job=job_of(
            "unlabelled_text",
            sources=lambda job: PLAN.to_read(job.source),
            content=lambda job: content_digest(PLAN.to_read(job.source)),
            languages=LANGUAGES,
            side=lambda job: LANGUAGES.index(PLAN.language_of(job.language)),
            is_cleaned=PLAN.corpus.clean,
            held_out=PLAN.held_out,
            books=SPLITS.held_books,
        ),
    shell:
        step("corpus:unlabelled")


rule language_model_text:
    input:
        texts=[fill(TARGET_WORDS, split="train"), *MONOLINGUAL],
        provenance=provenance("language_model_text"),
    output:
        out=fill(TARGET_WORDS, split="lm"),
    log:
        f"{LOGS}/data/{{dataset}}/lm.log",
    conda:
        CONDA
    params:
        job=job_of("language_model_text"),
    shell:
        step("corpus:join")


rule alignment_record:
    """The verses that were joined, moved or dropped."""
    input:
        notes=expand(PATHS.reading_notes, text=TEXTS),
        provenance=provenance("alignment_record"),
    output:
        out=PATHS.alignment_record,
    log:
        f"{LOGS}/corpus/alignment.log",
    conda:
        CONDA
    params:
        job=job_of("alignment_record", languages=LANGUAGES),
    shell:
        step("corpus:alignment_record")


rule trace:
    """Every line of any source that was dropped or changed, with the reason."""
    input:
        files=files_in(arguments.trace(PLAN)),
        provenance=provenance("trace"),
    output:
        out=PATHS.trace,
    log:
        f"{LOGS}/corpus/trace.log",
    conda:
        CONDA
    params:
        job=job_of("trace", **arguments.trace(PLAN)),
    shell:
        step("corpus:trace")


rule split_corpus:
    """Every dataset's text, and no more."""
    input:
        PATHS.alignment_record,
        PLAN.pairs(*(stem for name in PLAN.datasets for stem in PLAN.stems(name).values())),
        PLAN.pairs(*PLAN.held_out.values()),
        expand(TARGET_WORDS, dataset=PLAN.datasets, split=PLAN.lm_split),
        [fill(PATHS.unlabelled, source=name, language=one) for name, one in PLAN.unlabelled],

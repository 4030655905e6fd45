# The datasets that systems are trained and tested on.


rule verse_dataset:
    """All pairs, in three splits, with no held-out text left in training."""
    input:
        texts=expand(TEXT_PAIRS, text=TEXTS, side=SIDES),
        provenance=provenance("verse_dataset"),
    output:
        text=VERSE,
        pool=expand(f"{RESULTS}/corpus/pairs.{{side}}", side=SIDES),
        notes=fill(DATASET_NOTES, dataset="verse"),
    log:
        f"{LOGS}/data/verse/splits.log",
    conda:
        CONDA
    params:
        settings=as_json({key: CORPUS[key] for key in SPLIT_SETTINGS}),
        target=as_json(TARGET),
        texts=lambda wildcards, input: Path(input.texts[0]).parents[1].as_posix(),
        pool=lambda wildcards, output: Path(output.pool[0]).with_suffix("").as_posix(),
        folder=lambda wildcards, output: Path(output.text[0]).parent.as_posix(),
        job=job_of("verse_dataset"),
    shell:
        step(
            "corpus split {params.settings:q} {params.texts:q} {params.pool:q} {params.folder:q}"
            " {output.notes:q} --target {params.target:q}"
        )


rule sent_dataset:
    """The pairs of one sentence."""
    input:
        text=VERSE,
        provenance=provenance("sent_dataset"),
    output:
        text=expand(DATASET, dataset="sent"),
        notes=fill(DATASET_NOTES, dataset="sent"),
    log:
        f"{LOGS}/data/sent/splits.log",
    conda:
        CONDA
    params:
        lexicon=as_json(CORPUS["lexicon"]),
        target=as_json(TARGET),
        verse=lambda wildcards, input: Path(input.text[0]).parent.as_posix(),
        folder=lambda wildcards, output: Path(output.text[0]).parent.as_posix(),
        job=job_of("sent_dataset"),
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
        provenance=provenance("pieces_dataset"),
    output:
        text=expand(DATASET, dataset="pieces"),
        notes=fill(DATASET_NOTES, dataset="pieces"),
    log:
        f"{LOGS}/data/pieces/splits.log",
    conda:
        CONDA
    params:
        settings=as_json(
            {"max_length": RECIPE["max_length"], "leaking": CORPUS["repeat_merged_verses"]}
        ),
        target=as_json(TARGET),
        held_out=HELD_OUT_OPTIONS,
        monolingual=lambda wildcards, input: [f"--monolingual={p}" for p in input.monolingual],
        verse=lambda wildcards, input: Path(input.text[0]).parent.as_posix(),
        folder=lambda wildcards, output: Path(output.text[0]).parent.as_posix(),
        job=job_of("pieces_dataset"),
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
        provenance=provenance("extra_test"),
    output:
        text=expand(f"{TEXT}.{{side}}", split="test", side=SIDES, allow_missing=True),
    log:
        f"{LOGS}/data/{{dataset}}/test.log",
    wildcard_constraints:
        dataset="|".join(EXTRA_TESTS) or "(?!)",
    conda:
        CONDA
    params:
        pairs=lambda wildcards, input: Path(input.pairs[0]).with_suffix("").as_posix(),
        stem=lambda wildcards, output: Path(output.text[0]).with_suffix("").as_posix(),
        job=job_of("extra_test"),
    shell:
        step("corpus copy {params.pairs:q} {params.stem:q}")


rule plain_test_set:
    """For sacrebleu, and for any other system to translate."""
    input:
        english=fill(f"{TEXT}.en.txt", dataset="{testset}", split="test"),
        target=fill(f"{TEXT}.ti.txt", dataset="{testset}", split="test"),
        provenance=provenance("plain_test_set"),
    output:
        source=PLAIN_SOURCE,
        reference=PLAIN_REFERENCE,
    log:
        f"{LOGS}/plain/{{testset}}.log",
    localrule: True
    conda:
        CONDA
    params:
        job=job_of("plain_test_set"),
    shell:
        step(
            "corpus plain {input.english:q} {input.target:q} {output.source:q} {output.reference:q}"
        )

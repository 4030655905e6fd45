# Target text with no English, for the language model and the segmenters.


rule unlabelled_text:
    """Any source's target side, less the text that is held out."""
    input:
        held_out=expand(HELD_OUT, side=SIDES),
        downloads=lambda wildcards: downloads_of([find_source(wildcards.source, config["sources"])]),
        provenance=provenance("unlabelled_text"),
    output:
        text=UNLABELLED,
        notes=UNLABELLED_NOTES,
    log:
        f"{LOGS}/data/unlabelled/{{source}}.log",
    conda:
        CONDA
    params:
        content=lambda wildcards: content_digest([find_source(wildcards.source, config["sources"])]),
        settings=lambda wildcards: json.dumps(
            {
                "source": reading_settings(find_source(wildcards.source, config["sources"])),
                "books": held_books(CORPUS),
                "clean": CORPUS["clean"],
            }
        ),
        target=as_json(TARGET),
        held_out=HELD_OUT_OPTIONS,
        downloads=download_options,
        job=job_of("unlabelled_text"),
    shell:
        step(
            "corpus unlabelled {params.settings:q} {output.text:q} {output.notes:q}"
            " --target {params.target:q} {params.held_out:q} {params.downloads:q}"
        )


rule language_model_text:
    input:
        texts=[f"{fill(TEXT, split='train')}.ti", *MONOLINGUAL],
        provenance=provenance("language_model_text"),
    output:
        text=f"{fill(TEXT, split='lm')}.ti",
    log:
        f"{LOGS}/data/{{dataset}}/lm.log",
    conda:
        CONDA
    params:
        job=job_of("language_model_text"),
    shell:
        step("corpus join {output.text:q} {input.texts:q}")

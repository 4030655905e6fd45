include: "segment_schemes.smk"


rule learn_segmenter:
    input:
        files=scheme_files,
        texts=scheme_texts,
        provenance=provenance("learn_segmenter"),
    output:
        segmenter=SEGMENTER,
    log:
        f"{LOGS}/schemes/{{scheme}}/segmenter.log",
    conda:
        CONDA
    params:
        settings=lambda wildcards: json.dumps(scheme_settings(wildcards), sort_keys=True),
        target=as_json(TARGET),
        job=job_of("learn_segmenter"),
    shell:
        step(
            "segment learn {input.texts:q} {output.segmenter:q}"
            " --settings {params.settings:q} --target {params.target:q}"
        )


rule segment:
    input:
        segmenter=SEGMENTER,
        texts=expand(f"{TEXT}.ti", split=SPLITS, allow_missing=True),
        provenance=provenance("segment"),
    output:
        texts=expand(SEGMENTED, split=SPLITS, allow_missing=True),
    log:
        f"{LOGS}/data/{{dataset}}/{{scheme}}/segment.log",
    wildcard_constraints:
        dataset="|".join(DATASETS),
    conda:
        CONDA
    params:
        folder=lambda wildcards, output: str(Path(output.texts[0]).parent),
        job=job_of("segment"),
    shell:
        step("segment cut {input.segmenter:q} {input.texts:q} --out-dir {params.folder:q}")


# The language model's text and extra test sets are jobs of their own, so adding one recuts nothing.
use rule segment as segment_extra with:
    input:
        segmenter=SEGMENTER,
        texts=[f"{TEXT}.ti"],
        provenance=provenance("segment_extra"),
    output:
        texts=[SEGMENTED],
    log:
        f"{LOGS}/data/{{dataset}}/{{scheme}}/segment-{{split}}.log",
    wildcard_constraints:
        dataset="|".join([*DATASETS, *EXTRA_TESTS]),
    params:
        folder=lambda wildcards, output: str(Path(output.texts[0]).parent),
        job=job_of("segment_extra"),


ruleorder: segment > segment_extra

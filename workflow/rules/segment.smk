include: "segment_schemes.smk"


rule learn_segmenter:
    input:
        files=scheme_files,
        texts=scheme_texts,
    output:
        segmenter=SEGMENTER,
    log:
        f"{LOGS}/schemes/{{scheme}}/segmenter.log",
    conda:
        CONDA
    params:
        code=scheme_code,
        settings=lambda wildcards: json.dumps(scheme_settings(wildcards), sort_keys=True),
        target=as_json(TARGET),
    shell:
        step(
            "segment learn {input.texts:q} {output.segmenter:q}"
            " --settings {params.settings:q} --target {params.target:q}"
        )


rule segment:
    input:
        segmenter=SEGMENTER,
        texts=expand(f"{TEXT}.ti", split=SPLITS, allow_missing=True),
    output:
        texts=expand(SEGMENTED, split=SPLITS, allow_missing=True),
    log:
        f"{LOGS}/data/{{dataset}}/{{scheme}}/segment.log",
    wildcard_constraints:
        dataset="|".join(DATASETS),
    conda:
        CONDA
    params:
        code=scheme_code,
        folder=lambda wildcards, output: str(Path(output.texts[0]).parent),
    shell:
        step("segment cut {input.segmenter:q} {input.texts:q} --out-dir {params.folder:q}")


# The language model's text and extra test sets are jobs of their own, so adding one recuts nothing.
use rule segment as segment_extra with:
    input:
        segmenter=SEGMENTER,
        texts=[f"{TEXT}.ti"],
    output:
        texts=[SEGMENTED],
    log:
        f"{LOGS}/data/{{dataset}}/{{scheme}}/segment-{{split}}.log",
    wildcard_constraints:
        dataset="|".join([*DATASETS, *EXTRA_TESTS]),


ruleorder: segment > segment_extra

from tirgum.segment.labels import labels_path

SEGMENT_CODE = code_digest("steps/segment", "segment")


def scheme_settings(wildcards):
    return config["segmenters"][wildcards.scheme]


def scheme_labels(wildcards):
    settings = scheme_settings(wildcards)
    return [str(labels_path(settings))] if settings["method"] == "crf" else []


rule learn_segmenter:
    input:
        text=fill(TEXT, dataset="verse", split="train") + ".ti",
        labels=scheme_labels,
    output:
        segmenter=SEGMENTER,
    log:
        LOGS + "/schemes/{scheme}/segmenter.log",
    params:
        code=SEGMENT_CODE,
        settings=lambda wildcards: json.dumps(scheme_settings(wildcards), sort_keys=True),
    shell:
        step("segment learn {input.text:q} {output.segmenter:q} --settings {params.settings:q}")


rule segment:
    input:
        segmenter=SEGMENTER,
        texts=expand(TEXT + ".ti", split=SPLITS, allow_missing=True),
    output:
        texts=expand(SEGMENTED, split=SPLITS, allow_missing=True),
    log:
        LOGS + "/data/{dataset}/{scheme}/segment.log",
    params:
        code=SEGMENT_CODE,
        folder=lambda wildcards, output: str(Path(output.texts[0]).parent),
    shell:
        step("segment cut {input.segmenter:q} {input.texts:q} --out-dir {params.folder:q}")

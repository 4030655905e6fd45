from tirgum.segment.methods import method_class
from tirgum.steps.schemes import scheme_files

try:
    for name in SCHEMES:
        scheme_files(config, name, TARGET)
except TirgumError as error:
    sys.exit(f"error: {error}")


def scheme_settings(wildcards):
    return config["segmenters"][wildcards.scheme]


def scheme_code(wildcards):
    return code_digest("steps/segment", "segment/methods/" + scheme_settings(wildcards)["method"])


def scheme_texts(wildcards):
    settings = scheme_settings(wildcards)
    if not method_class(settings["method"]).reads_text:
        return []
    unlabelled = expand(UNLABELLED, source=settings.get("unlabelled", []))
    return [fill(TEXT, dataset="verse", split="train") + ".ti", *unlabelled]


rule learn_segmenter:
    input:
        files=lambda wildcards: scheme_files(config, wildcards.scheme, TARGET),
        texts=scheme_texts,
    output:
        segmenter=SEGMENTER,
    log:
        LOGS + "/schemes/{scheme}/segmenter.log",
    wildcard_constraints:
        scheme="|".join(config["segmenters"]),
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
        texts=expand(TEXT + ".ti", split=SPLITS, allow_missing=True),
    output:
        texts=expand(SEGMENTED, split=SPLITS, allow_missing=True),
    log:
        LOGS + "/data/{dataset}/{scheme}/segment.log",
    wildcard_constraints:
        dataset="|".join(DATASETS),
    params:
        code=scheme_code,
        folder=lambda wildcards, output: str(Path(output.texts[0]).parent),
    shell:
        step("segment cut {input.segmenter:q} {input.texts:q} --out-dir {params.folder:q}")


# The language model's text and extra test sets are jobs of their own, so adding one recuts nothing.
use rule segment as segment_extra with:
    input:
        segmenter=SEGMENTER,
        texts=[TEXT + ".ti"],
    output:
        texts=[SEGMENTED],
    log:
        LOGS + "/data/{dataset}/{scheme}/segment-{split}.log",
    wildcard_constraints:
        dataset="|".join(DATASETS + EXTRA_TESTS),


ruleorder: segment > segment_extra

from tirgum.segment.methods.plugin import trust_in_jobs
from tirgum.workflow.schemes import files_of

# Naming a plug-in in the config is asking for it to run, in any step that loads its segmenter.
trust_in_jobs(PLAN.config.segmenters.values())

LEARNT = lambda job: (SCHEMES.entry(job.scheme, one := SCHEMES.language_of(job.side)), one)
SEGMENTER = lambda job: SCHEMES.segmenter(job.scheme, PLAN.language_of(job.language))
WORDS, SEGMENTED = (
    {split: Path(fill(pattern, split=split)) for split in ["train", "tune", "test"]}
    for pattern in [PATHS.words, PATHS.segmented]
)


rule learn_segmenter:
    input:
        files=lambda job: outside(files_of(*LEARNT(job))),
        texts=lambda job: SCHEMES.training_texts(*LEARNT(job)),
        provenance=provenance("learn_segmenter"),
    output:
        out=PATHS.segmenter,
    log:
        f"{LOGS}/schemes/{{scheme}}/segmenter{{side}}.log",
    conda:
        CONDA
    params:
        job=job_of("learn_segmenter", lambda job: dict(zip(["entry", "language"], LEARNT(job)))),
    shell:
        step("segment:learn")


rule segment:
    input:
        segmenter=SEGMENTER,
        texts=files_in(WORDS),
        provenance=provenance("segment"),
    output:
        pieces=files_in(SEGMENTED),
    log:
        f"{LOGS}/data/{{dataset}}/{{scheme}}/segment.{{language}}.log",
    wildcard_constraints:
        dataset="|".join(PLAN.datasets),
    conda:
        CONDA
    params:
        job=job_of("segment", words=WORDS, segmented=SEGMENTED),
    shell:
        step("segment:cut")


rule segment_extra:
    """The language model's text or an extra test set, so that adding one cuts no other again."""
    input:
        segmenter=SEGMENTER,
        text=PATHS.words,
        provenance=provenance("segment_extra"),
    output:
        pieces=PATHS.segmented,
    log:
        f"{LOGS}/data/{{dataset}}/{{scheme}}/segment-{{split}}.{{language}}.log",
    conda:
        CONDA
    params:
        job=job_of(
            "segment_extra",
            words={"one": Path(PATHS.words)},
            segmented={"one": Path(PATHS.segmented)},
        ),
    shell:
        step("segment:cut")


ruleorder: segment > segment_extra


rule describe_sides:
    """What a model needs to read plain text and to write it."""
    input:
        written=fill(PATHS.written, split="train", language=TARGET.suffix),
        segmenters=lambda job: (
            [SCHEMES.segmenter(job.scheme, SOURCE)] if SCHEMES.cuts(job.scheme, SOURCE) else []
        ),
        provenance=provenance("describe_sides"),
    output:
        out=PATHS.sides,
    log:
        f"{LOGS}/systems/{{dataset}}/{{scheme}}/sides.log",
    conda:
        CONDA
    params:
        job=job_of(
            "describe_sides",
            direction=(SOURCE, TARGET),
            joins=lambda job: SCHEMES.joins(job.scheme, TARGET),
        ),
    shell:
        step("segment:describe_sides")

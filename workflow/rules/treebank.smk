from tirgum.corpus.sources import SOURCE_LIST
from tirgum.segment.labels import BUNDLED_LABELS
from tirgum.segment.store import BUNDLED_SEGMENTER


rule treebank:
    input:
        segmenters=expand(SEGMENTER, scheme=STUDY["treebank"]),
        bundled=BUNDLED_SEGMENTER,
        labels=BUNDLED_LABELS,
        sources=SOURCE_LIST,
    output:
        tables=expand(f"{STUDY_RESULTS}/treebank.{{suffix}}", suffix=FORMATS),
    log:
        f"{LOGS}/segmenters/treebank.log",
    conda:
        CONDA
    params:
        code=code_digest("steps/treebank", "segment/methods"),
        folder=lambda wildcards, output: str(Path(output.tables[0]).parent),
        data=DATA_LABEL,
    shell:
        step(
            "treebank score {input.segmenters:q} --out-dir {params.folder:q} --data {params.data:q}"
        )

from tirgum.corpus.sources import SOURCE_LIST
from tirgum.segment.labels import BUNDLED_LABELS
from tirgum.segment.store import BUNDLED_SEGMENTER


rule treebank:
    input:
        segmenters=expand(SEGMENTER, scheme=STUDY["treebank"]),
        bundled=outside([BUNDLED_SEGMENTER, BUNDLED_LABELS, SOURCE_LIST]),
        downloads=downloads_of([find_source("ees-res-treebank")]),
        provenance=provenance("treebank"),
    output:
        tables=expand(f"{STUDY_RESULTS}/treebank.{{suffix}}", suffix=FORMATS),
    log:
        f"{LOGS}/segmenters/treebank.log",
    conda:
        CONDA
    params:
        folder=lambda wildcards, output: str(Path(output.tables[0]).parent),
        data=DATA_LABEL,
        downloads=download_options,
        job=job_of("treebank"),
    shell:
        step(
            "treebank score {input.segmenters:q} --out-dir {params.folder:q} --data {params.data:q}"
            " {params.downloads:q}"
        )

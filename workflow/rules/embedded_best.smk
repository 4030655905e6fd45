from tirgum.recipes.best.settings import BestRecipe
from tirgum.segment.labels import BUNDLED_LABELS

with refusing_faults():
    BestRecipe.of(RECIPE)


rule train_best:
    input:
        training=[fill(f"{TEXT}.en", split="train"), fill(SEGMENTED, split="train")],
        tuning=[fill(f"{TEXT}.en", split="tune"), fill(SEGMENTED, split="tune")],
        monolingual=fill(SEGMENTED, split=LM_SPLIT),
        labels=outside([BUNDLED_LABELS]),  # for the segmenter that it learns from whole words
        kernels=ancient(rules.compile_kernels.output),
        provenance=provenance("train_best"),
    output:
        settings=f"{MODEL}/model.json",
        parts=directory(f"{MODEL}/best"),
        curve=TUNING,
    log:
        f"{SYSTEM_LOGS}/train.log",
    conda:
        CONDA
    threads: 2  # the network learns in two, so further cores do more for other systems
    params:
        recipe=as_json(RECIPE),
        target=as_json(TARGET),
        seed=seed_of,
        job=job_of("train_best"),
    shell:
        step(
            "embedded train-best {input.training:q} {input.tuning:q} {input.monolingual:q}"
            " {output.settings:q} {output.curve:q} {params.recipe:q}"
            " {params.seed} {threads} --target {params.target:q}"
        )


TRAINED = {"settings": rules.train_best.output.settings, "parts": rules.train_best.output.parts}

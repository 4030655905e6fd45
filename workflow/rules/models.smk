MODEL = f"{SYSTEM}/model"  # all that `tirgum translate` needs, from either engine


rule models:
    """Each system's model folder, with no testing or scoring."""
    input:
        expand(f"{MODEL}/model.json", dataset=DATASETS, scheme=SCHEMES, repeat=[""]),

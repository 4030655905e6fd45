# What the rules' shell lines need. The steps run in the Python that runs Snakemake (envs/conda.yaml).
channels: [conda-forge, nodefaults]
dependencies: [bash, coreutils]

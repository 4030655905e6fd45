# Snakemake reads these options by itself, since they are beside the Snakefile.

# Make again whatever a stopped run had begun, where Snakemake would stop and ask.
rerun-incomplete: true
# A job is spared if its input was written again unchanged. Snakemake compares files only to 1 MB.
max-checksum-file-size: 100MB

# Snakemake reads these options by itself, since they are beside the Snakefile.

# Make again whatever a stopped run had begun, where Snakemake would stop and ask.
rerun-incomplete: true
# The records in results/provenance/ decide what reruns. Snakemake's own may be of other results.
rerun-triggers: [mtime]
max-checksum-file-size: 1KB
# The default scheduler runs a solver that is built for x86, and crashes on Apple Silicon.
scheduler: greedy

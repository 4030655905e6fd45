# For a Slurm cluster: snakemake --profile workflow/profiles/slurm
# docs/moses.md has the measurements behind these requests, which are sized for the Bible.
executor: slurm
jobs: 24
cores: 96 # of all submitted jobs together
latency-wait: 60 # seconds for a shared file system to show a job's output

# mem_mb is the memory of the whole job; runtime is in minutes.
default-resources: {mem_mb: 2000, runtime: 15}

set-threads:
  align: 4
  build_model: 2
  tune: 4
  train_best: 2
  decode: 4
  translate: 4
  moses_tune: 4
  moses_decode: 4

set-resources:
  language_model: {mem_mb: 1500, runtime: 10}
  align: {mem_mb: 1500, runtime: 10}
  build_model: {mem_mb: 2500, runtime: 10}
  tune: {mem_mb: 2000, runtime: 15}
  train_best: {mem_mb: 8000, runtime: 60}
  decode: {mem_mb: 3000, runtime: 15}
  translate: {mem_mb: 3000, runtime: 15}
  model_from_moses: {mem_mb: 4000, runtime: 15}
  moses_lmplz: {mem_mb: 1000, runtime: 10}
  moses_mkcls: {mem_mb: 500, runtime: 10}
  moses_mgiza: {mem_mb: 1000, runtime: 30}
  moses_extract: {mem_mb: 1500, runtime: 10}
  moses_phrase_table: {mem_mb: 1500, runtime: 10}
  moses_reordering_table: {mem_mb: 500, runtime: 10}
  moses_tune: {mem_mb: 4000, runtime: 240}
  moses_decode: {mem_mb: 3000, runtime: 20}

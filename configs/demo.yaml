# The whole workflow on the bundled synthetic sample, with no download: `make demo`.
results: results/demo
corpus: sample

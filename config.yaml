# Your settings. They are laid over the defaults in src/tirgum/config/defaults.yaml, which explains
# every key. A file that is given with --configfile changes only the keys that it holds.

results: results # the folder for all outputs
corpus: bible # docs/own-data.md shows how to add your own
direction: null # such as ti-en; null is from English, or else from the side that is named first
engine: embedded # or moses, for the real programs
recipe: paper # or best, which is better and slower

datasets: [verse, sent]

# The entries of `segmenters` to compare. The defaults also have best, lstm, bilstm, morfessor, bpe
# and unigram. docs/segmentation.md gives each method's settings.
schemes: [base, stem, morph]

segmenters:
  base: {method: none} # whole words
  stem: {method: affix, min_stem: 5} # the longest frequent prefix and suffix
  morph: {method: crf} # a character tagger

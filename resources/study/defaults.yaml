# Defaults for `snakemake segmenters`. To change one, set it under the key `study` in a config file.

labels: null # a file of labelled words; null is our model-labelled set
folds: 10
seed: 1 # of the folds

# Each tagger is cross-validated under each tag scheme. `baseline` is the CRF on characters alone.
taggers: [baseline, crf, lstm, bilstm]
tags: [BIE, BIES, BIO, BIOES]

# Any settings of the methods but `labels` and `tags`. These caps are there to save time.
crf: {iterations: 60} # for baseline and crf
networks: {epochs: 14, patience: 3} # for lstm and bilstm

# The learning curve, under the first of `tags`.
curve_taggers: [crf, bilstm] # those that are not in `taggers` are passed over
curve_percents: [5, 15, 40] # of each fold's training words, besides all of them

# Entries of `segmenters` to score as well.
others: [best] # by cross-validation, on the same folds
treebank: null # on the treebank; null is all of them

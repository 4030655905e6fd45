# Tirgum's settings. A file given with --configfile changes only the keys that it holds.

results: results # the folder for all outputs
corpus: bible # the entry of `corpora` to run on
engine: embedded # embedded, or moses for the real programs (docs/moses.md)
recipe: paper # the entry of `recipes` that every system follows
seed: 1 # for word alignment and tuning
repeats: 1 # train each system this many times, with the seeds that follow, for the spread

# The entries of `segmenters` to compare. Each gives one system for each dataset.
schemes: [base, stem, morph]

segmenters:
  base:
    method: none # whole words
  stem:
    method: affix # longest prefix and suffix, from lists of frequent character n-grams
    min_stem: 5 # Latin characters that must be left
    prefixes: 50 # size of the prefix list
    suffixes: 50 # size of the suffix list
    max_affix: 7 # Latin characters in the longest affix
  morph:
    method: crf # a character tagger
    labels: null # a file of marked words (`zI* seber +e`); null is our model-labelled set
    window: 5 # characters seen on each side
    c: 1.5 # inverse strength of the L2 penalty
  # More to put in `schemes`. docs/segmentation.md gives each method's settings.
  lstm: {method: lstm} # these two need PyTorch
  bilstm: {method: bilstm}
  morfessor: {method: morfessor}
  bpe: {method: bpe}
  unigram: {method: unigram}

corpora:
  # english, tigrinya: a name in resources/sources.yaml
  # test, tune: pairs held out; seed: of that draw; always_test: verses that Table 9 shows
  bible:
    english: bbe
    tigrinya: tigrinya-bible
    test: 1000
    tune: 970
    seed: 1
    always_test: [GEN 2:13, GEN 2:17]
    synthetic: false # true labels every score as synthetic
  sample:
    english: sample-english
    tigrinya: sample-tigrinya
    test: 200
    tune: 200
    seed: 1
    always_test: [GEN 2:13, GEN 2:17]
    synthetic: true

recipes:
  paper:
    max_length: 60 # longer pairs are left out of alignment; the language model sees them
    max_phrase_length: 7
    lm_order: 5
    distortion_limit: 6
    table_limit: 20 # translations kept for a source phrase
    pop_limit: 1000 # hypotheses built for a stack by cube pruning
    nbest: 100 # translations of each tuning line in a round of MERT
    tuning_rounds: 25 # at most; tuning stops sooner once the weights settle

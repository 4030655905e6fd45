# Tirgum's settings. A file given with --configfile changes only the keys that it holds.
# The keys `moses` and `study` are in docs/moses.md and docs/segmenter-study.md.

results: results # the folder for all outputs
corpus: bible # the entry of `corpora` to run on
engine: embedded # embedded, or moses for the real programs (docs/moses.md)
recipe: paper # the entry of `recipes` that every system follows
seed: 1 # for word alignment and tuning
repeats: 1 # train each system this many times, with the seeds that follow, for the spread

# The datasets to make of the corpus. verse: all pairs, always made; sent: those of one sentence;
# pieces: all pairs, with those of several sentences cut into sentence pairs.
datasets: [verse, sent]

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
  best: {method: ranker} # learns from labels and text; see docs/labels.md
  lstm: {method: lstm} # this and bilstm need PyTorch
  bilstm: {method: bilstm}
  morfessor: {method: morfessor}
  bpe: {method: bpe}
  unigram: {method: unigram}

# Your own files, as NAME: {format: lines, path: my.txt}. docs/formats.md lists the formats.
sources: {}

# docs/own-data.md has worked entries. A source is a name in `sources` or resources/sources.yaml.
# A text is a source that holds both sides, or {english: SOURCE, tigrinya: SOURCE}.
corpora:
  bible:
    english: bbe # the source side
    tigrinya: tigrinya-bible # the target side, in whatever language
    test: 1000 # pairs to draw; or {books: [RUT, JON]}; or a list of texts
    tune: 970 # likewise; either is by default a twentieth of the pairs, up to 1,000
    always_test: [GEN 2:13, GEN 2:17] # drawn first, and shown in Table 9; by default none
    # The rest are at their defaults.
    seed: 1 # of the draw
    join: [] # more texts, for all three splits
    train: [] # texts for training only
    lexicon: [] # texts of words or phrases, added to the training pairs of every dataset
    monolingual: [] # sources whose target side is added to the language model's text
    extra_tests: {} # NAME: text; every system is scored on each
    language: ti # of the target side, as a BCP 47 code
    transliterate: true # Ge'ez script to Latin; false takes any script as it is
    clean: true # drop or mend bad pairs, as docs/cleaning.md says; named test sets never change
    synthetic: false # true labels every score as synthetic
    repeat_merged_verses: false # true lets test text into training, and labels scores as leaking
  sample:
    english: sample-english
    tigrinya: sample-tigrinya
    test: 200
    tune: 200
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
    tuning_rounds: 25 # times that the tuning set is translated, at most; it stops once BLEU settles
  best: # a network that writes with the advice of phrase-based systems; see docs/best.md
    max_length: 100
    distortion_limit: 8
    pop_limit: 60 # the advisers translate the whole training set
    tuning_rounds: 9
    network:
      width: 192 # of its layers
      epochs: 4
      drafts: 24 # translations that it draws of each sentence, to find what they agree on

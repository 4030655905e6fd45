# All of Tirgum's settings, with their defaults. A config.yaml in the working folder, and then a file
# that is given with --configfile, change only the keys that they hold.

results: results # the folder for all outputs
corpus: bible # the entry of `corpora` to run on
direction: null # such as ti-en; null is from English, or else from the side that is named first
engine: embedded # embedded, or moses for the real programs (docs/moses.md)
recipe: paper # the entry of `recipes` that every system follows
seed: 1 # for word alignment and tuning
repeats: 1 # train each system this many times, with the seeds that follow, for the spread

# The datasets to make of the corpus. verse: all pairs, always made; sent: those of one sentence;
# pieces: all pairs, with those of several sentences cut into sentence pairs.
datasets: [verse, sent]

# The entries of `segmenters` to compare. Each gives one system for each dataset.
schemes: [base, stem, morph]

# An entry with a `method` cuts the language whose words have more forms. An entry such as
# {ti: morph, en: bpe} gives each language that it names the scheme of another entry.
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
# A text is a source that holds both sides, or a source for each language, by its English name or
# its code: {english: SOURCE, tigrinya: SOURCE} or {ta: SOURCE, ml: SOURCE}.
corpora:
  bible:
    english: bbe
    tigrinya: tigrinya-bible
    test: 1000 # pairs to draw; or {books: [RUT, HOS-MAL]}; {last: 500, of: TEXT}; or a list of texts
    tune: 970 # likewise; either is by default a twentieth of the pairs, up to 1,000
    always_test: [GEN 2:13, GEN 2:17] # drawn first, and shown in Table 9; by default none
    # The rest are at their defaults.
    seed: 1 # of the draw
    join: [] # more texts, for all three splits
    books: [] # the only ones to train on and to draw from, such as [MAT-REV]; by default all
    train: [] # texts for training only
    lexicon: [] # texts of words or phrases, added to the training pairs of every dataset
    background: [] # those of the training texts that are far from what will be translated
    monolingual: [] # sources for the target's language model; or by language, as {ti: [SOURCE]}
    extra_tests: {} # NAME: text; every system is scored on each
    language: null # the one beside English, if neither the texts nor `direction` name it
    transliterate: true # a language in Ge'ez script gets tokens in Latin letters
    clean: true # drop or mend bad pairs, as docs/cleaning.md says; named test sets never change
    synthetic: false # true labels every score as synthetic
    repeat_merged_verses: false # true lets test text into training, and labels scores as leaking
  open: # all the open text that we know of, tested on FLORES; see docs/translate.md
    train:
      - &bible {english: bbe, tigrinya: tigrinya-bible}
      - tico19
      - tico19-eritrea
      - {english: travis-english, tigrinya: travis-tigrinya}
      - &hornmt {english: hornmt-english, tigrinya: hornmt-tigrinya}
    background: [*bible]
    lexicon: [gatitos, tuquabo]
    monolingual: {ti: [masakhanews-1, masakhanews-2, masakhanews-3]}
    tune: {last: 500, of: *hornmt}
    test: [{english: flores-english, tigrinya: flores-tigrinya}]
  sample:
    english: sample-english
    tigrinya: sample-tigrinya
    test: 200
    tune: 200
    always_test: [GEN 2:13, GEN 2:17]
    synthetic: true

# A language's own settings, as {sw: {lowercase: false}, am: {transliterate: false}}.
languages: {}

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
  best: # a network that takes suggestions from phrase-based systems; see docs/best.md
    max_length: 100
    distortion_limit: 8
    pop_limit: 60 # the phrase-based systems translate the whole training set
    tuning_rounds: 9
    network:
      width: 192 # the width of the network's layers, which must be a multiple of 6
      epochs: 4
      drafts: 24 # samples of each sentence, for minimum Bayes risk decoding

study: # for `snakemake segmenters`; see docs/segmenter-study.md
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

moses: # for `engine: moses`; see docs/moses.md
  decoder: moses # or moses2, which is faster but which an image may lack
  # With `--sdm apptainer`, Moses runs in this image: an address, or the path of a local image.
  # Without it, the variables MOSES_ROOT and MGIZA_ROOT name a local install.
  image: docker://haukurp/moses-smt:1.1.0
  image_moses_root: /opt/moses # holds bin/ and scripts/
  image_mgiza_root: /opt/moses_tools # holds mgiza, or bin/mgiza

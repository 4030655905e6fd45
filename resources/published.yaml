# Figures as printed in: Yemane Tedla and Kazuhide Yamamoto, "Morphological Segmentation for
# English-to-Tigrinya Statistical Machine Translation". `none`, `affix` and `crf` are the methods
# of config.yaml's segmenters: the paper's unsegmented, stemmed and morph-segmented text.

# Table 1
words:
  none: [zIsebere, InIteseberetI, zeyItesebIrunI]
  affix: [zI* seber +e, InIte* seber +etI, zeyIte* sebIr +unI]
  crf: [zI* seber +e, InIte* seber +etI, zeyI* te* sebIr +u +nI]

# Tables 3 and 4: lines, English tokens, and Tigrinya tokens by method
corpus:
  verse:
    train: {lines: 29307, english: 938837, none: 584318, affix: 837675, crf: 918719}
    test: {lines: 1000, english: 31994, none: 20042, affix: 28808, crf: 31500}
    tune: {lines: 970, english: 31383, none: 19624, affix: 28254, crf: 30889}
    all: {lines: 31277, english: 1002214, none: 623984, affix: 894737, crf: 981108}
    mean: {english: 32.0, none: 19.9, affix: 28.6, crf: 31.4}
  sent:
    train: {lines: 19299, english: 581799, none: 356002, affix: 513876, crf: 563696}
    test: {lines: 651, english: 19980, none: 12292, affix: 17884, crf: 19545}
    tune: {lines: 628, english: 18799, none: 11596, affix: 16710, crf: 18380}
    all: {lines: 20578, english: 620578, none: 379890, affix: 548470, crf: 601621}
    mean: {english: 30.2, none: 18.5, affix: 26.7, crf: 29.2}

# Tables 5 to 8. A key is: dataset trained on, test set, method, method whose segments are scored.
systems:
  verse verse none none:
    {name: System-1, bleu: 15.6, meteor: 19.7, ter: 74.2,
     lm_tokens: 21042, oov: 1408, oov_percent: 6.7, perplexity: 270}
  verse verse none affix: {name: System-1b, bleu: 19.8, meteor: 21.1, ter: 71.0}
  verse verse none crf: {name: System-1c, bleu: 19.3, meteor: 20.9, ter: 71.0}
  verse verse affix affix:
    {name: System-2, bleu: 20.9, meteor: 22.7, ter: 72.7,
     lm_tokens: 29808, oov: 757, oov_percent: 2.5, perplexity: 69}
  verse verse crf crf:
    {name: System-3, bleu: 20.7, meteor: 23.3, ter: 71.7,
     lm_tokens: 32500, oov: 664, oov_percent: 2.0, perplexity: 52}
  sent sent none none:
    {name: System-4, bleu: 13.0, meteor: 17.8, ter: 76.7,
     lm_tokens: 12943, oov: 1106, oov_percent: 8.5, perplexity: 317}
  sent sent affix affix:
    {name: System-5, bleu: 18.8, meteor: 21.1, ter: 74.4,
     lm_tokens: 18535, oov: 604, oov_percent: 3.3, perplexity: 79}
  sent sent crf crf:
    {name: System-6, bleu: 19.8, meteor: 22.9, ter: 72.5,
     lm_tokens: 20196, oov: 532, oov_percent: 2.6, perplexity: 59}
  verse sent none none:
    {name: System-1, bleu: 14.5, meteor: 18.9, ter: 75.8,
     lm_tokens: 12943, oov: 913, oov_percent: 7.1, perplexity: 291}
  verse sent affix affix:
    {name: System-2, bleu: 20.0, meteor: 22.2, ter: 73.5,
     lm_tokens: 18535, oov: 477, oov_percent: 2.6, perplexity: 70}
  verse sent crf crf: # Its BLEU, METEOR and TER repeat System-6's.
    {name: System-3, bleu: 19.8, meteor: 22.9, ter: 72.5,
     lm_tokens: 20196, oov: 422, oov_percent: 2.1, perplexity: 53}

# Every source of text, by name.
#   url, sha256  a pinned download and its digest; or
#   path         a file bundled under resources/
#   members      for a tar archive, the files that are read. The digest is then of their contents,
#                joined in byte order of their paths, because archive bytes are not stable.
# The addresses were built from repository, commit and path, and not tried over the internet.

bbe:
  title: Bible in Basic English
  format: sword
  licence: public domain in the US
  url: https://raw.githubusercontent.com/scrollmapper/bible_databases/a228a19a29099a41c196c2a310cd93e50a390e30/sources/en/BBE/BBE.zip
  sha256: a4a554dc988043b735bd346f2b4015357073cb59f8720fecde7ae128563222e6

tigrinya-bible:
  title: Tigrinya Bible
  format: chapter-json
  licence: none stated; probably the Bible Society of Eritrea's
  url: https://codeload.github.com/Haimanot1989/multi-language-bible/tar.gz/76d01915b9b66e11adcfe93513dd0f3e56eec64e
  members: "*/public/data/ti/[0-9]*/[0-9]*.json"
  sha256: 918abb1dfb4f4cb1e5d7af26938dc730be327f2537bc047095e3f14dc3642531

hornmt-english:
  title: HornMT news, English
  format: lines
  licence: CC BY 4.0
  url: https://raw.githubusercontent.com/asmelashteka/HornMT/e67b5bc341e5893ef1f3f167a5022694c6da76d8/data/eng.txt
  sha256: 40c4dab6ac6bb0e3a3d49721e116d326ca95c44e640c42f8caca4593e47db584

hornmt-tigrinya:
  title: HornMT news, Tigrinya
  format: lines
  licence: CC BY 4.0
  url: https://raw.githubusercontent.com/asmelashteka/HornMT/e67b5bc341e5893ef1f3f167a5022694c6da76d8/data/tir.txt
  sha256: 017a35e3fad1f16c670cbc6b11967280ed5b39fd87d6c6722633a87136dca2c3

tico19:
  title: TICO-19 translation memory
  format: tmx
  licence: CC0
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-ti.tmx.zip
  sha256: 1aea8698e42487fb4d0509d0f2cd834463b3c5d653a0ae12042db7a07a828bc3

gatitos:
  title: GATITOS lexicon
  format: two-columns
  licence: CC BY 4.0
  languages: [en, ti]
  url: https://raw.githubusercontent.com/google-research/url-nlp/3622039cf51f7eeffa58b957332a8e8c337981d7/gatitos/en_ti.tsv
  sha256: a4092fe5e8cf08125a2555a00250abecd5b029eb46dee5cab789ae2ccd165a82

tico19-eritrea:
  title: TICO-19 translation memory, the Eritrean translation
  format: tmx
  licence: CC0
  url: https://raw.githubusercontent.com/tico-19/tico-19.github.io/d97615f9cffa28ec7de571e00fbd513e5a1c7fc7/data/TM/all.en-ti_ER.tmx.zip
  sha256: a598f7430b0daef49c04912d73168a46506f4a2673f56ede08677efd67eb5c68

travis-english:
  title: The Travis Foundation's volunteers, English
  format: lines
  licence: CC BY-SA 4.0
  url: https://raw.githubusercontent.com/travisfoundation/Tigrinya-Parallel-Corpus/debc461923ca41c083788829cfd4237886867ff0/v4/EN_volunteers
  sha256: 975785cc821a9a55c02f1dcef48b552e1beb1f5c401ac00b405c3bc61d4f1847

travis-tigrinya:
  title: The Travis Foundation's volunteers, Tigrinya
  format: lines
  licence: CC BY-SA 4.0
  url: https://raw.githubusercontent.com/travisfoundation/Tigrinya-Parallel-Corpus/debc461923ca41c083788829cfd4237886867ff0/v4/TI_volunteers
  sha256: 9f1d2070111147f6233a4818a3b8c13c9747ddb995fff5cb8e0f85557bdf2084

tuquabo:
  title: Tuquabo Aressi's dictionary, from the Ge'ez Frontier Foundation
  format: dictionary
  licence: CC BY-SA 4.0
  columns: [1, 3]
  url: https://raw.githubusercontent.com/geezorg/data/3904462cff427a8d9991f8fc5d9f9d7aa80023ff/tigrinya/dictionaries/ConciseEnglish-TigrinyaDictionary-TuquaboAressi/ConciseEnglish-TigrinyaDictionary-TuquaboAressi.xlsx
  sha256: 2bb1e42846f0373e7df8a6bedf48a70064cdefe643d7acb155ebc6612cc66c19

masakhanews-1:
  title: MasakhaNEWS, Tigrinya, the few-shot training file
  format: articles
  licence: none stated
  columns: [text]
  url: https://raw.githubusercontent.com/masakhane-io/masakhane-news/819be052e79e0a600e0ed4a7356594681cb5c4f3/few_shot_data/50_samples/tir/train.tsv
  sha256: b07bdcb6c70ec117c4b6e84faae4a3cb32097b30d784f86b37c5eb840870705c

masakhanews-2:
  title: MasakhaNEWS, Tigrinya, the development file
  format: articles
  licence: none stated
  columns: [text]
  url: https://raw.githubusercontent.com/masakhane-io/masakhane-news/819be052e79e0a600e0ed4a7356594681cb5c4f3/data/tir/dev.tsv
  sha256: 14ec4e76c815f44fc1e304a3f905f6c7d4b58614e19ad5db00c2c10b09a29cb4

masakhanews-3:
  title: MasakhaNEWS, Tigrinya, the test file
  format: articles
  licence: none stated
  columns: [text]
  url: https://raw.githubusercontent.com/masakhane-io/masakhane-news/819be052e79e0a600e0ed4a7356594681cb5c4f3/data/tir/test.tsv
  sha256: d285b3d72abd33b07fbfdbf3bf73535a22dd29bdfa56d7c535488905969abf16

flores-english:
  title: FLORES-200 devtest, English; for testing only
  format: lines
  licence: CC BY-SA 4.0
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/datasets/facebook/flores/flores200_dataset/devtest/eng_Latn.devtest
  sha256: 612e9fbe87997617c0fa8fa8929654a4f49b728d96738112c2b86ef6a1d78d88

flores-tigrinya:
  title: FLORES-200 devtest, Tigrinya; for testing only
  format: lines
  licence: CC BY-SA 4.0
  url: https://raw.githubusercontent.com/Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180/datasets/facebook/flores/flores200_dataset/devtest/tir_Ethi.devtest
  sha256: 63c271804136e1b700fca7f368be3028d5156d7734d075383a4c0185ac4a7a9b

ees-res-treebank:
  title: EES-Res Tigrinya treebank, from Michael Gasser's repository
  format: conllu
  licence: GPL-3.0
  url: https://raw.githubusercontent.com/hltdi/EES-Res/f392846f38e9eb5c2d906de08dfda2936c94ebda/conllu/ti/syntax/ti_ref.conllu
  sha256: 3a41adb08591df2b1ecfd439e5c2e0c362de89f6f5cdce1364565860bdfff60e

sample-english:
  title: The bundled synthetic sample, English
  format: verse-table
  licence: MIT
  path: sample/english.tsv

sample-tigrinya:
  title: The bundled synthetic sample, Tigrinya
  format: verse-table
  licence: MIT
  path: sample/tigrinya.tsv

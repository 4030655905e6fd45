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

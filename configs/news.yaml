# The Bible with TICO-19 and the GATITOS lexicon added to training, also tested on HornMT's news.
results: results/news
datasets: [verse]
corpora:
  bible:
    train: [tico19]
    lexicon: [gatitos]
    extra_tests:
      hornmt: {english: hornmt-english, tigrinya: hornmt-tigrinya}

# One system by the recipe best (docs/best.md), on the Bible, also tested on HornMT's news.
results: results/best
recipe: best
datasets: [verse]
schemes: [base] # whole words in and out: the recipe cuts them inside
corpora:
  bible:
    extra_tests:
      hornmt: {english: hornmt-english, tigrinya: hornmt-tigrinya}

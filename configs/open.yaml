# A translator for any text: the recipe best on the open corpus, tested on FLORES. `make translator`.
results: results/open
corpus: open
recipe: best
datasets: [verse]
schemes: [base]

# The same as open.yaml, from Tigrinya into English.
results: results/open-reverse
corpus: open
direction: ti-en
recipe: best
datasets: [verse]
schemes: [base]

# Genesis, from the New Testament alone, as for a team that has finished only that.
results: results/genesis
recipe: best
datasets: [verse]
schemes: [base]
corpora:
  bible: {books: [MAT-REV], test: {books: [GEN]}, tune: 500, always_test: []}

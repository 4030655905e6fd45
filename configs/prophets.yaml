# Whole books that the system has not seen: the twelve Minor Prophets, from the rest of the Bible.
results: results/prophets
recipe: best
datasets: [verse]
schemes: [base]
corpora:
  bible: {test: {books: [HOS-MAL]}, always_test: []}

# Whole verses beside verses cut into sentence pairs, both tested on the whole test verses.
results: results/pieces
datasets: [verse, pieces]

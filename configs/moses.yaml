# The experiment on the real Moses, MGIZA++ and KenLM; see docs/moses.md.
results: results/moses
engine: moses

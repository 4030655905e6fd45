# Every scheme that ships, on the Bible's verses. The two networks need PyTorch: `make neural`.
results: results/all-schemes
datasets: [verse]
schemes: [base, stem, morph, best, lstm, bilstm, morfessor, bpe, unigram]

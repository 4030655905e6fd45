# LEAKS TEST TEXT INTO TRAINING, only to study the paper's figures; every score is labelled so.
# A merged pair is repeated for each of its verse numbers, as the paper's counts suggest, and the
# copies fall into any split.
results: results/leaking
corpora:
  bible:
    repeat_merged_verses: true

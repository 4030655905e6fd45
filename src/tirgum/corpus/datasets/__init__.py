"""From pairs to datasets: the splits, with no held-out text left in training."""

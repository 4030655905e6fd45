"""scores.tsv, and the tables that are views of it."""

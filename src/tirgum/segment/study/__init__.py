"""The segmentation paper's experiment: taggers and tag schemes, compared by cross-validation."""

"""The cube-pruning decoder."""

"""Whole systems, by recipe: how each is trained, stored and run."""

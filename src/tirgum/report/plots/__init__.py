"""The plots: their numbers, and how they are drawn."""

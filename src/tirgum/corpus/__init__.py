"""From sources to datasets of pairs. Nothing here depends on the direction of translation."""

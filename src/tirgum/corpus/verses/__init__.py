"""Verse references, and pairing the verses of two Bibles."""

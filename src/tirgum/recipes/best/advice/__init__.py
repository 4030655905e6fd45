"""Advisers, which suggest translations, and the clues that the network reads in them."""

"""Tuning of feature weights."""

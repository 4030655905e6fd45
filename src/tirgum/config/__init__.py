"""The settings: their defaults, their types, and the checks on them."""

from pathlib import Path

DEFAULTS = Path(__file__).with_name("defaults.yaml")

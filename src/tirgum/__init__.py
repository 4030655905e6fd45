"""English to Tigrinya statistical machine translation."""

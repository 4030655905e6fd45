"""A phrase-based translation engine. It works on tokens, and knows no language."""

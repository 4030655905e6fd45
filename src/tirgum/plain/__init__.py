"""From plain English to a decoder's tokens, and from its output to plain text."""

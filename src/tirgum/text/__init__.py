"""Raw text to tokens and back: normalising, tokenising, escaping and transliterating."""

"""Raw text to tokens and back, in any language that spaces its words."""

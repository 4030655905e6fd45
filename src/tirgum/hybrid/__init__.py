"""The recipe `best`: a small network that translates with suggestions from statistical systems."""

"""The recipe `best`: a small network that writes with the advice of statistical systems."""

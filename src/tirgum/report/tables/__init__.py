"""The tables, which are views of the scores, and the formats that they are written in."""

"""The parts of the `ranker` method: candidates, the clues about them, and the weights of clues."""

"""The parts of the `ranker` method: candidates, their attributes, and the features' weights."""

"""Models in Moses' text formats."""

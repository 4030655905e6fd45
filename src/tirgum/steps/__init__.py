"""The functions that rules call, one module a stage. Each takes named, typed arguments."""

"""What the Snakefile needs to know before any job starts, and how it keeps a run in order."""

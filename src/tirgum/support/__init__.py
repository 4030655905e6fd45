"""General tools that know nothing of translation: files, arrays, threads and stored formats."""

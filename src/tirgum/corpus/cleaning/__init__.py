"""Finding the rows of a text that would teach a system something false."""

"""The systems that suggest translations to the network."""

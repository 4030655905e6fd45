"""From pinned sources to splits of verse pairs: downloads, readers, alignment and the draw."""

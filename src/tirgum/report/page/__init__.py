"""report.html, and the plots that it shows."""

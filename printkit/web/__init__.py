"""The adventure as HTML: one web page, or a zine that WeasyPrint prints."""

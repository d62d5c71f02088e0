"""Text with bold and italic, and Markdown read into plain blocks."""

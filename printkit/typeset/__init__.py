"""Text into lines, lines and pictures into strips, strips into columns and pages."""

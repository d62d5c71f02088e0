"""Print and export: what the commands make, made for the studio by their own code."""

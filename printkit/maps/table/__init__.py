"""What a map needs to be set out on a table: rulers, open ground and a few words."""

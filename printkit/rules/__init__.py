"""The procedures. Their numbers live here, once; nothing here draws."""

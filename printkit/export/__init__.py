"""Pages into files. An exporter translates marks and decides nothing."""

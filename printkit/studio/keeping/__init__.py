"""What the studio keeps between runs, so that nothing typed is lost."""

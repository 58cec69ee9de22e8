"""The headless battle: commands in, events out."""

"""Watching a recorded battle, and taking it over."""

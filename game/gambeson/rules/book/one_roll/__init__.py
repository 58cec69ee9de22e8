"""One roll decides."""

"""What opens over more than one screen."""

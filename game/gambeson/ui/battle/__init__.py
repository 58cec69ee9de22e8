"""The battle screen, on which people give orders."""

"""The door to the designer's lab."""

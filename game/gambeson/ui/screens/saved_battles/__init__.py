"""The list of saved battles."""

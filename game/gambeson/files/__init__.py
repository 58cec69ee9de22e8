"""Maps and sheets. All outside data is validated here, once."""

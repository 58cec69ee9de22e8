"""The same fights under many rules: the measures, and their table, CSV and report."""

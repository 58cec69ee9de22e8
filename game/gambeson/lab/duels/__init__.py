"""Whole duels off the field: exact where the states can be counted, and sampled where they cannot.

Only the solver needs scipy, which is slow to import, so nothing is imported here.
"""

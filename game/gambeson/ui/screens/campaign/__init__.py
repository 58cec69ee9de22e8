"""The campaign's screens. `gambeson.campaign` holds its rules."""

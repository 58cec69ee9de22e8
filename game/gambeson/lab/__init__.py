"""Questions a designer asks without a window: exact odds and mass battles."""

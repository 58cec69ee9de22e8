"""What every screen is built from: paint, widgets, layout and input."""

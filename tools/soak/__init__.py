"""Long runs that look for crashes, hangs and broken invariants."""

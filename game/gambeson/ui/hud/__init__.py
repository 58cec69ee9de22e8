"""The battle screen's panels. They know no rule by name, and show whatever a rule declares."""

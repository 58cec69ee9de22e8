"""The esper processors. At each moment of a battle they find their own work by query."""

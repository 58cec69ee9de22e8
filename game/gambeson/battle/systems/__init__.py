"""The esper processors. Each takes its own kinds of task off the battle's agenda and emits events."""

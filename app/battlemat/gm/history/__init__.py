"""The log, undo and the timeline."""

"""The GM's window: its layout, its table of actions, and a file for each panel."""

"""Lists of creatures: tables as people keep them, and the 5e monsters' JSON."""

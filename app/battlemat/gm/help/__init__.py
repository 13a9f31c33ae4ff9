"""The manual, the keys, and the search for an action."""

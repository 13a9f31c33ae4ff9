"""The levels of a battle and its stairs, in the GM's window."""

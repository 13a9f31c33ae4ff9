"""The GM's window. `desk` wires it, `window` lays it out, and each feature has a folder with its menu."""

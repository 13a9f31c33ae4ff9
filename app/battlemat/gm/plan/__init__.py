"""The tactician's plan for the turn at hand, on the GM's map, and playing it."""

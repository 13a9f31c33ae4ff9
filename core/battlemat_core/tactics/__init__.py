"""The tactician, which chooses what a creature does in its turn. `turn.py` is the way in."""

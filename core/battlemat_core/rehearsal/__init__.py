"""Playing a battle many times over, with the tactician on both sides. Nothing of it is kept."""

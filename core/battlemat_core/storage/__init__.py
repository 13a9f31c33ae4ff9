"""The campaign file and its journal."""

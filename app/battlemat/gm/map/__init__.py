"""Battles, their maps, and the tools that work on them."""

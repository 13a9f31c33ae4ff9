"""Readers for files that other programs made."""

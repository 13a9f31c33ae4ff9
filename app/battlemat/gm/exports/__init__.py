"""Snapshots and the export dialog."""

"""Small parts that both windows and the snapshots are built from."""

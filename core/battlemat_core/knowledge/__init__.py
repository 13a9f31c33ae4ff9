"""What each viewer may know. Screens, snapshots and phones are drawn from this and nothing else."""

"""The program around the game: windows, tools, snapshots and the command line."""

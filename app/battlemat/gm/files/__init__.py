"""Opening and saving campaigns, and trouble with their files."""

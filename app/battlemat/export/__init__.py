"""Pictures of a battle that leave the program."""

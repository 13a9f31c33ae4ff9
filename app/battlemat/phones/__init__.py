"""Players on their own phones: a server inside the program, and what it sends them."""

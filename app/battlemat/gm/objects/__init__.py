"""Props, pins and traps in the GM's window."""

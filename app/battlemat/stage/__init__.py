"""A map that is played on, in either window, and the contract that tools keep with it."""

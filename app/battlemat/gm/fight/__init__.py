"""Running a fight: the order, the attack panel and the dice tray."""

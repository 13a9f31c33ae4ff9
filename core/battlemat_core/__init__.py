"""The game without a screen: rules, commands, what each viewer knows, and the campaign file."""

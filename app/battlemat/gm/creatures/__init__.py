"""Making, changing and copying creatures."""

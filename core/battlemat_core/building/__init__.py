"""Changes to a level as plain functions, which both commands and generated places use."""

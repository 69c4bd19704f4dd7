"""What the assistant keeps, in SQLite or PostgreSQL."""

"""The speed benchmark. Each part is a function that gives the rows of one table."""

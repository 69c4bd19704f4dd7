"""Places to eat and the tables in them."""

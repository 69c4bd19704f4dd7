"""Cinema listings: the files that an operator imports."""

"""The assistant's action server: seven skills, their service clients and their storage."""

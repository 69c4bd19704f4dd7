"""Clients for the services behind the skills."""

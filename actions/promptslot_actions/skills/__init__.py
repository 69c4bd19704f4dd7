"""The skills. Every module here, and in a project's skills/ folder, is loaded at start-up."""

"""Teaching the one-pass network to fill prompts before it meets a project's data."""

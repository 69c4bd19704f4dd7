"""Adding to the YAML files of a project, and taking that back, with no other line changed."""

"""Cross-validating a project's own pipeline against promptslot's."""

"""Local stand-ins for every service, with sample data, for `--demo` and for the tests."""

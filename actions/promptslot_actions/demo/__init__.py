"""Local stand-ins for every service, with sample data, for `--demo` and for the tests."""

from pathlib import Path

import yaml

VENUES_FILE = Path(__file__).with_name("venues.yml")
SAMPLE = yaml.safe_load(Path(__file__).with_name("sample.yml").read_bytes())

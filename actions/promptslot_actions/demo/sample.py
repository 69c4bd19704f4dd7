"""The stand-ins' data."""

from pathlib import Path

import yaml

VENUES_FILE = Path(__file__).with_name("venues.yml")
SAMPLE = yaml.safe_load(Path(__file__).with_name("sample.yml").read_bytes())

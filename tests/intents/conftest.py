"""Models whose intent classifier starts from the real sentence encoder."""

from pathlib import Path

import pytest

from promptslot import SlotFiller
from promptslot_training.data.reader import read_corpus
from promptslot_training.trainer import train


@pytest.fixture(scope="session")
def hotel_data():
    return Path(__file__).with_name("hotel.yml")


@pytest.fixture(scope="session")
def hotel_folder(tmp_path_factory, hotel_data):
    path = tmp_path_factory.mktemp("hotel") / "model"
    train(read_corpus([hotel_data]), path)
    return path


@pytest.fixture(scope="session")
def hotel(hotel_folder):
    """A bot with no entities, trained with default settings."""
    return SlotFiller.load(hotel_folder)

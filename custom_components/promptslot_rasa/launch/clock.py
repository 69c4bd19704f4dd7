"""Stopping this process's wall clock, for conversation tests."""

from contextlib import ExitStack
from datetime import datetime
from zoneinfo import ZoneInfo

import time_machine

RUNNING = ""


def stopped_at(moment: datetime) -> str:
    """The setting for a clock stopped at `moment`, whose ZoneInfo becomes the local zone."""
    return f"{moment.timestamp()} {getattr(moment.tzinfo, 'key', 'UTC')}"


class Clock:
    def __init__(self) -> None:
        self._travel = ExitStack()

    def set(self, setting: str) -> None:
        """Take RUNNING or a result of `stopped_at`: text, so that it can go to another process."""
        self._travel.close()
        if setting != RUNNING:
            timestamp, zone = setting.split()
            moment = datetime.fromtimestamp(float(timestamp), ZoneInfo(zone))
            self._travel.enter_context(time_machine.travel(moment, tick=False))


CLOCK = Clock()

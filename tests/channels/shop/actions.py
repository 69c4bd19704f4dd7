"""Actions that note each run in ./ledger, and raise instead if a file has their name."""

from datetime import datetime, timedelta
from pathlib import Path

from rasa_sdk import Action
from rasa_sdk.events import FollowupAction, ReminderScheduled


class Noted:
    def events(self):
        return []

    def name(self):
        return type(self).__name__

    def run(self, dispatcher, tracker, domain):
        if Path(self.name()).exists():
            raise RuntimeError("the bank is closed")
        with Path("ledger").open("a") as ledger:
            print(self.name(), tracker.latest_message.get("message_id"), file=ledger)
        return self.events()


class action_pay(Noted, Action): ...


class action_receipt(Noted, Action): ...


class action_mood(Noted, Action): ...


class validate_table_form(Noted, Action): ...


class action_wander(Noted, Action):
    def events(self):
        return [FollowupAction("action_nowhere")]


class action_remind(Noted, Action):
    def events(self):
        return [ReminderScheduled("pay", datetime.now() + timedelta(days=1))]

"""The actions of a coffee shop that knows nothing of promptslot."""

import os
from datetime import datetime

from rasa_sdk import Action


class Order(Action):
    def name(self):
        return "action_order"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(f"One {tracker.get_slot('size')} for {tracker.sender_id}.")
        return []


class Time(Action):
    def name(self):
        return "action_time"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(f"It is {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %Z}.")
        return []


class Shop(Action):
    def name(self):
        return "action_shop"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(f"This is {os.getenv('SHOP', 'a shop with no name')}.")
        return []


class Crash(Action):
    def name(self):
        return "action_crash"

    def run(self, dispatcher, tracker, domain):
        raise RuntimeError("the grinder is jammed")

"""Conversation tests: a pytest plugin for any Rasa project."""

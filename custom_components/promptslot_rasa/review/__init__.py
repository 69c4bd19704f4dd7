"""Labelling what people really typed, on a local page. Only its training imports Rasa."""

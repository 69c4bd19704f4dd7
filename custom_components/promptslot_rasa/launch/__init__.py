"""Training a Rasa project when it has changed, and starting and stopping its servers."""

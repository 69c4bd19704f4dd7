"""The benchmark on public sets of intents and slots."""

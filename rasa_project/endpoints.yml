action_endpoint:
  # Where `rasa shell` and `rasa run` look for the server that `rasa run actions` starts.
  url: http://127.0.0.1:5055/webhook
  # What `promptslot-assistant chat` and `run` start by themselves, on a free port.
  actions_module: promptslot_actions.actions
  # The skills read no more than this, so a longer message is refused before it is parsed.
  max_message_characters: 1000

# Conversations outlast a restart, in .promptslot/conversations.db unless `url` names a database.
tracker_store:
  type: promptslot_rasa.serving.ConversationStore
  keep_days: 30
  recent_turns: 10  # the skills keep all they need in slots, so a turn need not read further back

action_endpoint:
  # Where `rasa shell` and `rasa run` look for the server that `rasa run actions` starts.
  url: http://127.0.0.1:5055/webhook
  # What `promptslot-assistant chat` and `run` start by themselves, on a free port.
  actions_module: promptslot_actions.actions

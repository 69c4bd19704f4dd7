# The replicas' endpoints, in place of the project's. compose.yml sets the variables.
action_endpoint:
  url: ${ACTIONS_URL}
  max_message_characters: 1000

tracker_store:
  type: promptslot_rasa.serving.ConversationStore
  url: ${DATABASE_URL}
  keep_days: 30
  recent_turns: 10

lock_store:
  type: promptslot_rasa.serving.RedisLocks
  url: ${REDIS_URL}

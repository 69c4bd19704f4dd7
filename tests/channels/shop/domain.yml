version: "3.1"
intents: [pay, book, inform, check, vanish, wander, quiet, remind]
entities: [city]
slots:
  city:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: city}]
  mood:
    type: text
    influence_conversation: false
    mappings: [{type: custom, action: action_mood}]
forms:
  table_form:
    required_slots: [city]
actions:
  [action_pay, action_receipt, action_mood, action_unwritten, action_wander, action_remind,
   validate_table_form]
responses:
  utter_wait: [{text: One moment.}]
  utter_paid: [{text: Payment sent.}]
  utter_open: [{text: We are open.}]
  utter_ask_city: [{text: "Which city?"}]

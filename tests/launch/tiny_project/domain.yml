version: "3.1"
intents: [greet, order, inform, ask_time, ask_shop, crash]
entities: [size]
slots:
  size:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: size}]
forms:
  order_form:
    required_slots: [size]
actions: [action_order, action_time, action_shop, action_crash]
responses:
  utter_greet:
    - text: Hello there.
  utter_ask_size:
    - text: Which size?
      buttons:
        - {title: Small cup, payload: '/inform{"size": "small (8 oz)"}'}
        - {title: Large cup, payload: '/inform{"size": "large (16 oz)"}'}

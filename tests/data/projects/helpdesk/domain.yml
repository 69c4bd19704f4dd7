version: "3.1"

intents:
  - greet
  - thanks
  - affirm
  - deny
  - report_problem
  - reset_password
  - ticket_status
  - inform

entities:
  - name
  - email
  - department
  - device
  - software
  - ticket_id

slots:
  full_name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: name
  email:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: email
  team:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: department
  device:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: device
  description:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions:
          - active_loop: ticket_form
            requested_slot: description
  urgent:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - active_loop: ticket_form
            requested_slot: urgent
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - active_loop: ticket_form
            requested_slot: urgent
  ticket_id:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: ticket_id

forms:
  ticket_form:
    required_slots:
      - full_name
      - email
      - team
      - device
      - description
      - urgent

responses:
  utter_greet:
    - text: IT helpdesk. What's wrong?
  utter_welcome:
    - text: You're welcome.
  utter_ask_full_name:
    - text: What's your name?
  utter_ask_email:
    - text: What's your email address?
  utter_ask_team:
    - text: Which department are you in?
  utter_ask_device:
    - text: Which device is it?
  utter_ask_description:
    - text: Describe the problem in your own words.
  utter_ask_urgent:
    - text: Is it urgent?
  utter_ticket:
    - text: "Ticket for {full_name} ({email}, {team}) about {device}: {description}. Urgent: {urgent}."
  utter_reset:
    - text: Use the reset link on the sign-in page.
  utter_status:
    - text: "Looking up {ticket_id}."
  utter_sorry:
    - text: Sorry, could you rephrase that?

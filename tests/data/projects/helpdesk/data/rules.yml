version: "3.1"

rules:
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: thanks
  steps:
  - intent: thanks
  - action: utter_welcome

- rule: reset_password
  steps:
  - intent: reset_password
  - action: utter_reset

- rule: ticket_status
  steps:
  - intent: ticket_status
  - action: utter_status

- rule: nlu_fallback
  steps:
  - intent: nlu_fallback
  - action: utter_sorry

- rule: start the form on report_problem
  steps:
  - intent: report_problem
  - action: ticket_form
  - active_loop: ticket_form

- rule: submit the form
  condition:
  - active_loop: ticket_form
  steps:
  - action: ticket_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_ticket

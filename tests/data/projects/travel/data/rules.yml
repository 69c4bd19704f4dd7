version: "3.1"

rules:
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: goodbye
  steps:
  - intent: goodbye
  - action: utter_goodbye

- rule: faq
  steps:
  - intent: faq
  - action: utter_faq

- rule: book_hotel
  steps:
  - intent: book_hotel
  - action: utter_hotel

- rule: check_booking
  steps:
  - intent: check_booking
  - action: utter_status

- rule: cancel_booking
  steps:
  - intent: cancel_booking
  - action: utter_cancel

- rule: out_of_scope
  steps:
  - intent: out_of_scope
  - action: utter_sorry

- rule: nlu_fallback
  steps:
  - intent: nlu_fallback
  - action: utter_sorry

- rule: start the form on book_flight
  steps:
  - intent: book_flight
  - action: flight_form
  - active_loop: flight_form

- rule: start the form on book_flight+book_hotel
  steps:
  - intent: book_flight+book_hotel
  - action: flight_form
  - active_loop: flight_form

- rule: submit the form
  condition:
  - active_loop: flight_form
  steps:
  - action: flight_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_flight

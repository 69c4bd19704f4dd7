version: "3.1"

rules:
- rule: begruessung
  steps:
  - intent: begruessung
  - action: utter_hallo

- rule: abschied
  steps:
  - intent: abschied
  - action: utter_tschuess

- rule: oeffnungszeiten
  steps:
  - intent: oeffnungszeiten
  - action: utter_zeiten

- rule: tisch_reservieren
  steps:
  - intent: tisch_reservieren
  - action: utter_tisch

- rule: lieferstatus
  steps:
  - intent: lieferstatus
  - action: utter_status

- rule: out_of_scope
  steps:
  - intent: out_of_scope
  - action: utter_sorry

- rule: nlu_fallback
  steps:
  - intent: nlu_fallback
  - action: utter_sorry

- rule: start the form on bestellen
  steps:
  - intent: bestellen
  - action: bestellung_form
  - active_loop: bestellung_form

- rule: submit the form
  condition:
  - active_loop: bestellung_form
  steps:
  - action: bestellung_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_bestellt

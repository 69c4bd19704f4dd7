version: "3.1"
nlu:
  - intent: pay
    examples: |
      - pay
      - settle up
  - intent: inform
    examples: |
      - only [Oslo](city)
      - only [Lima](city)
  - lookup: city
    examples: |
      - Oslo
      - Lima
rules:
  - rule: pay
    steps:
      - intent: pay
      - action: utter_wait
      - action: action_pay
      - action: utter_paid
      - action: action_receipt
  - {rule: no action on the server, steps: [intent: vanish, action: action_unwritten, action: utter_paid]}
  - {rule: no action in the domain, steps: [intent: wander, action: action_wander, action: utter_paid]}
  - {rule: no reply, steps: [intent: quiet, action: action_pay]}
  - {rule: pay later, steps: [intent: remind, action: action_remind, action: action_receipt]}
  - {rule: an aside, steps: [intent: check, action: utter_open]}
  - {rule: open the form, steps: [intent: book, action: table_form, active_loop: table_form]}

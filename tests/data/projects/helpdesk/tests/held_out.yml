version: "3.1"
nlu:
- intent: inform
  metadata: {requested_slot: full_name}
  examples: |
    - [Ingrid Larsen](name)
    - [tariq mahmood](name)
    - [Chloe](name)
    - my name is [Kwame Mensah](name)
    - I'm [Siobhán D'Arcy](name)
    - it's [Mary-Kate van Dijk](name)
    - this is [raj](name)
    - [Bill Page](name)
    - [Hiroshi Tanaka](name) here
    - I am [Zoe Adams](name) from [payroll](department)
- intent: inform
  metadata: {requested_slot: email}
  examples: |
    - [ingrid.larsen@example.com](email)
    - it's [tm_84@mail.example.org](email)
    - write to [chloe@example.net](email) thanks
    - my email is [K.Mensah@example.com](email).
- intent: inform
  metadata: {requested_slot: team}
  examples: |
    - [compliance](department)
    - [Quality Assurance](department)
    - I work in [facilities](department)
    - the [design](department) team
    - I'm in [internal audit](department)
- intent: inform
  metadata: {requested_slot: device}
  examples: |
    - [chromebook](device)
    - it's a [Lenovo Yoga 7](device)
    - my [iPad](device)
    - the [label maker](device)
- intent: affirm
  metadata: {requested_slot: urgent}
  examples: |
    - yes very
    - yup
- intent: deny
  metadata: {requested_slot: urgent}
  examples: |
    - no, whenever you can
    - not at all
- intent: report_problem
  examples: |
    - my [microphone](device) stopped working
    - [PowerPoint](software) crashes on my [iMac](device)
    - the [photocopier](device) shows an error
    - [firefox](software) is super slow today
    - I'm [Pablo Ruiz](name) from [treasury](department) and my [trackpad](device) is broken
    - [Visual Studio](software) won't install
    - I'd like to log a fault
- intent: reset_password
  examples: |
    - forgot my [Workday](software) password
    - I'm locked out of [github](software)
    - reset the password for [dana@example.com](email)
- intent: ticket_status
  examples: |
    - news on [INC-90817](ticket_id)?
    - is ticket [72655](ticket_id) closed
    - how is [REQ-3308](ticket_id) going
- intent: greet
  examples: |
    - hello there
- intent: thanks
  examples: |
    - many thanks

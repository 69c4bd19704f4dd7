version: "2.0"

nlu:
  - intent: greet
    examples: |
      - hi
      - Hello
      - hey there
      - good morning
      - hiya
      - hello, anyone there?
      - evening!
      - hey 👋
  - intent: goodbye
    examples: |
      - bye
      - see you
      - thanks, that's all
      - goodbye
      - cheers bye
      - have a good day
  - intent: check_booking
    examples: |
      - where is my booking [QX7R2M](booking_ref)
      - status of [AB12CD](booking_ref)
      - is [ZK93LP](booking_ref) confirmed?
      - check my reservation
      - look up reference [M4T8WQ](booking_ref) for me
      - my ref is [HH20XN](booking_ref), is the flight on time
      - did my [Lufthansa](airline) booking go through
      - can you pull up [7YTR5E](booking_ref)
      - show my itinerary
      - booking no. [PL61VB](booking_ref)
      - what time does my flight leave
  - intent: cancel_booking
    examples: |
      - cancel [AB12CD](booking_ref)
      - I want to cancel my trip
      - please cancel booking [RT55KA](booking_ref)
      - can't travel any more, cancel [N8C3JD](booking_ref) and refund me
      - cancel [W2E9UF](booking_ref) and [G6H1SZ](booking_ref)
      - call off my flight on [Monday](date)
      - I need a refund for my hotel
      - drop the reservation
      - cancel my [Delta](airline) ticket
  - intent: faq/baggage
    examples: |
      - how much luggage can I take
      - what's the baggage allowance?
      - is a carry-on included
      - how heavy can my suitcase be
      - can i bring two bags
      - extra bag fee
  - intent: faq/pets
    examples: |
      - can I bring my dog
      - are cats allowed on board
      - pet policy
      - flying with an animal
      - can my puppy sit with me?
  - intent: faq/check_in
    examples: |
      - when does check-in open
      - how do I check in online
      - how early should I be at the airport
      - where do i get my boarding pass
      - check in deadline?
  - intent: out_of_scope
    examples: |
      - what's the weather in Paris
      - tell me a joke
      - order me a pizza
      - who won the football
      - are you human
      - what is 2+2
      - I want to buy a car
      - asdf
  - regex: booking_ref
    examples: |
      - \b(?=[A-Z]*\d)[A-Z0-9]{6}\b

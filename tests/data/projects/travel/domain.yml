version: "3.1"

intents:
  - greet
  - goodbye
  - book_flight
  - book_hotel
  - book_flight+book_hotel
  - check_booking
  - cancel_booking
  - inform
  - faq
  - out_of_scope

entities:
  - city:
      roles: [from, to]
  - date:
      roles: [return]
  - count:
      groups: ["1", "2"]
  - traveller:
      groups: ["1", "2"]
  - cabin
  - airline
  - booking_ref
  - nights

slots:
  origin:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: city
        role: from
      - type: from_entity
        entity: city
        conditions:
          - active_loop: flight_form
            requested_slot: origin
  destination:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: city
        role: to
      - type: from_entity
        entity: city
        conditions:
          - active_loop: flight_form
            requested_slot: destination
  departure_day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: date
  travel_class:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: cabin
  carrier:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: airline
  reference:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: booking_ref

forms:
  flight_form:
    required_slots:
      - origin
      - destination
      - departure_day
      - travel_class

responses:
  utter_greet:
    - text: Hello! Where would you like to go?
  utter_goodbye:
    - text: Safe travels.
  utter_ask_origin:
    - text: Where are you flying from?
  utter_ask_destination:
    - text: Where to?
  utter_ask_departure_day:
    - text: On which day?
  utter_ask_travel_class:
    - text: Which class?
  utter_flight:
    - text: "Searching {travel_class} flights from {origin} to {destination}, {departure_day}."
  utter_hotel:
    - text: Searching for hotels.
  utter_status:
    - text: "Looking up booking {reference}."
  utter_cancel:
    - text: "I will pass on your request to cancel {reference}."
  utter_sorry:
    - text: Sorry, I only know about flights and hotels.
  utter_faq/baggage:
    - text: One cabin bag is included; a hold bag may weigh 23 kg.
  utter_faq/pets:
    - text: Small pets may travel in the cabin.
  utter_faq/check_in:
    - text: Check-in opens 24 hours before departure.

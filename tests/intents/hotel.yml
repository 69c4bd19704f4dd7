# Model-labelled examples for a hotel's bot that has no entities.
version: "3.1"
nlu:
- intent: greet
  examples: |
    - hello
    - hi
    - hey there
    - good morning
    - good evening
- intent: thanks
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - cheers
    - much appreciated
- intent: affirm
  examples: |
    - yes
    - yes please
    - sure
    - that's right
    - 👍
- intent: deny
  examples: |
    - no
    - nope
    - no thanks
    - that's wrong
    - not really
- intent: book_room
  examples: |
    - book a room
    - I'd like to reserve a double for two nights
    - can I get a room for the weekend
    - do you have any rooms free
    - I need somewhere to stay on Friday
    - make a booking
- intent: cancel_booking
  examples: |
    - cancel my booking
    - I want to cancel my reservation
    - please call off my stay
    - we won't be coming, take us off the list
    - how do I cancel
    - drop my reservation
- intent: order_food
  examples: |
    - send up a club sandwich
    - I'd like to order dinner to my room
    - can I get fish and chips
    - room service please
    - bring me a coffee and a croissant
    - order some soup
- intent: ask_wifi
  examples: |
    - what is the wifi password
    - how do I get online
    - is there internet in the rooms
    - which network should I join
    - wifi code please
- intent: call_taxi
  examples: |
    - call me a taxi
    - I need a cab to the airport
    - can you arrange a car to the station
    - get me a ride into town
    - book a taxi for the morning
- intent: reset_password
  examples: |
    - I can't log in
    - reset my password
    - I forgot the password to my account
    - my login is rejected
    - I'm locked out of my account
- intent: subscribe
  examples: |
    - sign me up for your newsletter
    - send me your offers by email
    - add me to the mailing list
    - I want to get your emails
    - keep me posted about deals
- intent: unsubscribe
  examples: |
    - unsubscribe
    - don't send me emails
    - take me off the mailing list
    - stop sending me offers
    - opt me out of marketing
- intent: mood_great
  examples: |
    - feeling great
    - I'm very happy
    - wonderful
    - I am having a lovely time
    - doing well
- intent: mood_unhappy
  examples: |
    - I'm sad
    - this is awful
    - not good
    - I am disappointed
    - terrible day
- intent: cancel_booking+call_taxi
  examples: |
    - cancel my booking and call a taxi
    - drop my reservation and get me a cab
    - I want to cancel my stay, then arrange a car

version: "3.1"
nlu:
- intent: book_flight
  examples: |
    - I have to fly from [Porto]{"entity": "city", "role": "from"} to [Stockholm]{"entity": "city", "role": "to"} on [Thursday](date)
    - get me a seat to [Reykjavik]{"entity": "city", "role": "to"} with [Icelandair](airline)
    - to [Lima]{"entity": "city", "role": "to"} from [Bogotá]{"entity": "city", "role": "from"} please
    - [hamburg]{"entity": "city", "role": "from"} to [valencia]{"entity": "city", "role": "to"} [9 october](date)
    - any flights out of [Salt Lake City]{"entity": "city", "role": "from"} [this evening](date)?
    - [five]{"entity": "count", "group": "1"} [adults]{"entity": "traveller", "group": "1"} and [three]{"entity": "count", "group": "2"} [children]{"entity": "traveller", "group": "2"} to [Orlando]{"entity": "city", "role": "to"}
    - [1]{"entity": "count", "group": "1"} [student]{"entity": "traveller", "group": "1"} from [Leeds]{"entity": "city", "role": "from"}
    - [Qantas](airline) [business](cabin) to [Perth]{"entity": "city", "role": "to"}
    - flying to [Bombay]{"entity": "city", "role": "to"} on [April 2nd](date) and back on [April 20th]{"entity": "date", "role": "return"}
    - I'm in [Marseille]{"entity": "city", "role": "from"}, need a plane to [Tunis]{"entity": "city", "role": "to"}
    - does [Wizz Air](airline) go from [Sofia]{"entity": "city", "role": "from"} to [Naples]{"entity": "city", "role": "to"}?
    - [standard](cabin) ticket to [St. John's]{"entity": "city", "role": "to"}
    - out of [Cork]{"entity": "city", "role": "from"} [wednesday](date), home again [saturday]{"entity": "date", "role": "return"}
    - could you find me a flight
    - book [first class](cabin) from [Kuala Lumpur]{"entity": "city", "role": "from"} to [Osaka]{"entity": "city", "role": "to"} on [Cathay Pacific](airline)
    - [Tel Aviv]{"entity": "city", "role": "to"} is where I need to fly, from [Riga]{"entity": "city", "role": "from"}
    - flight 2 [new york city]{"entity": "city", "role": "to"} [in two weeks](date)
    - [2]{"entity": "count", "group": "1"} [seniors]{"entity": "traveller", "group": "1"}, [1]{"entity": "count", "group": "2"} [infant]{"entity": "traveller", "group": "2"}, [Calgary]{"entity": "city", "role": "from"} to [Honolulu]{"entity": "city", "role": "to"}
- intent: book_hotel
  examples: |
    - looking for a hotel in [Seville](city) for [6](nights) nights
    - a room in [hanoi](city) on [Monday](date)
    - somewhere to stay in [Rio de Janeiro](city)?
    - [eight](nights) nights in [Marrakesh](city) from [17 March](date)
    - find me a bed for [tonight](date)
    - hotel near [Salzburg](city) please
- intent: book_flight+book_hotel
  examples: |
    - I want a flight to [Dubrovnik]{"entity": "city", "role": "to"} and a hotel for [four](nights) nights
    - plane and room, [Bristol]{"entity": "city", "role": "from"} to [Faro]{"entity": "city", "role": "to"}
- intent: check_booking
  examples: |
    - what's happening with [JD48QS](booking_ref)?
    - is my [Finnair](airline) reservation confirmed
    - please check [9KLM2X](booking_ref)
    - reference [TT07BY](booking_ref) status
- intent: cancel_booking
  examples: |
    - I'd like to cancel [C5V8NR](booking_ref)
    - cancel both [EU33PA](booking_ref) and [X1Z4OK](booking_ref)
    - refund my [Vueling](airline) flight
- intent: faq/baggage
  examples: |
    - what is the weight limit for bags
    - do I pay for a suitcase?
- intent: faq/pets
  examples: |
    - is my rabbit allowed on the plane
- intent: faq/check_in
  examples: |
    - can I check in the night before
- intent: greet
  examples: |
    - good afternoon
- intent: goodbye
  examples: |
    - ok bye now
- intent: out_of_scope
  examples: |
    - what's the population of Canada
    - play some music
- intent: inform
  metadata: {requested_slot: origin}
  examples: |
    - [Tallinn]{"entity": "city", "role": "from"}
    - [san antonio]{"entity": "city", "role": "from"}
    - from [Bergen]{"entity": "city", "role": "from"}
- intent: inform
  metadata: {requested_slot: destination}
  examples: |
    - [Casablanca]{"entity": "city", "role": "to"}
    - [ho chi minh city]{"entity": "city", "role": "to"}
    - to [Quito]{"entity": "city", "role": "to"} please
- intent: inform
  metadata: {requested_slot: departure_day}
  examples: |
    - [28 November](date)
    - on [sunday](date)
- intent: inform
  metadata: {requested_slot: travel_class}
  examples: |
    - [premium economy](cabin)
    - [biz](cabin) please

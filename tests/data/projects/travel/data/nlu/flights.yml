version: "3.1"
nlu:
- intent: book_flight
  examples: |
    - I want to fly from [London]{"entity": "city", "role": "from"} to [Paris]{"entity": "city", "role": "to"}
    - book a flight to [Berlin]{"entity": "city", "role": "to"}
    - flight from [Madrid]{"entity": "city", "role": "from"} please
    - I need to get to [Rome]{"entity": "city", "role": "to"} from [Dublin]{"entity": "city", "role": "from"} on [Monday](date)
    - [Boston]{"entity": "city", "role": "from"} to [Chicago]{"entity": "city", "role": "to"} [tomorrow](date)
    - find me a [business](cabin) flight to [Tokyo]{"entity": "city", "role": "to"}
    - flights to [NYC]{"entity": "city", "role": "to", "value": "New York"} [next week](date)
    - i wanna go to [lisbon]{"entity": "city", "role": "to"}
    - Can you book me on [Lufthansa](airline) from [Munich]{"entity": "city", "role": "from"} to [Oslo]{"entity": "city", "role": "to"}?
    - leaving [Vienna]{"entity": "city", "role": "from"} on [3 May](date), back on [10 May]{"entity": "date", "role": "return"}
    - fly me out of [San Francisco]{"entity": "city", "role": "from"} on [Friday](date) and back [Sunday]{"entity": "date", "role": "return"}
    - [2]{"entity": "count", "group": "1"} [adults]{"entity": "traveller", "group": "1"} and [1]{"entity": "count", "group": "2"} [child]{"entity": "traveller", "group": "2"} to [Barcelona]{"entity": "city", "role": "to"}
    - tickets for [three]{"entity": "count", "group": "1"} [students]{"entity": "traveller", "group": "1"} from [Prague]{"entity": "city", "role": "from"} to [Amsterdam]{"entity": "city", "role": "to"}
    - [one]{"entity": "count", "group": "1"} [adult]{"entity": "traveller", "group": "1"}, [two]{"entity": "count", "group": "2"} [kids]{"entity": "traveller", "group": "2", "value": "child"}, [Toronto]{"entity": "city", "role": "from"} to [Miami]{"entity": "city", "role": "to"}
    - flight for [4]{"entity": "count", "group": "1"} [adults]{"entity": "traveller", "group": "1"} and [2]{"entity": "count", "group": "2"} [infants]{"entity": "traveller", "group": "2"} on [June 12th](date)
    - [two]{"entity": "count", "group": "1"} [seniors]{"entity": "traveller", "group": "1"} and [one]{"entity": "count", "group": "2"} [teenager]{"entity": "traveller", "group": "2"} flying to [Athens]{"entity": "city", "role": "to"}
    - book a flight
    - I need a plane ticket
    - need a flight asap
    - any [Ryanair](airline) flights to [Milan]{"entity": "city", "role": "to"} [this weekend](date)?
    - [economy](cabin) to [Singapore]{"entity": "city", "role": "to"} with [Emirates](airline)
    - cheapest way to fly [LA]{"entity": "city", "role": "from", "value": "Los Angeles"} - [Seattle]{"entity": "city", "role": "to"}
    - to [Cairo]{"entity": "city", "role": "to"} from [Istanbul]{"entity": "city", "role": "from"}, [first class](cabin)
    - I'd like a return to [Edinburgh]{"entity": "city", "role": "to"}, out [Tuesday](date) returning [Thursday]{"entity": "date", "role": "return"}
    - get me from [Zurich]{"entity": "city", "role": "from"} to [Hong Kong]{"entity": "city", "role": "to"} in [premium economy](cabin)
    - what flies from [Denver]{"entity": "city", "role": "from"} [tonight](date)
    - I'm in [Brussels]{"entity": "city", "role": "from"} and have to be in [Geneva]{"entity": "city", "role": "to"} by [Wednesday](date)
    - one way [Sydney]{"entity": "city", "role": "from"} [Melbourne]{"entity": "city", "role": "to"}
    - does [KLM](airline) fly to [Nairobi]{"entity": "city", "role": "to"}
    - [BA](airline:British Airways) from [Manchester]{"entity": "city", "role": "from"} to [Dubai]{"entity": "city", "role": "to"} on [the 21st](date)
    - Book [coach](cabin) seats to [Dallas]{"entity": "city", "role": "to"}
    - departing [Copenhagen]{"entity": "city", "role": "from"} arriving [Helsinki]{"entity": "city", "role": "to"}
    - fly to [Mexico City]{"entity": "city", "role": "to"} on [12/03](date), return [19/03]{"entity": "date", "role": "return"}
    - i need 2 go 2 [paris]{"entity": "city", "role": "to"} [tmrw](date:tomorrow)
    - Flight to Warsaw please
    - book a flight to [Berlin]{"entity": "city", "role": "to"}
    # - multi city trip London Paris Rome
    - show [Air France](airline) flights out of [Lyon]{"entity": "city", "role": "from"}
    - heading to [St. Petersburg]{"entity": "city", "role": "to"} on [Saturday](date), find a flight
    - [3]{"entity": "count", "group": "1"} [adults]{"entity": "traveller", "group": "1"} [business class](cabin) from [Delhi]{"entity": "city", "role": "from"}
    - I would like to travel to [the big apple]{"entity": "city", "role": "to"} with [Delta](airline)
    - from [Glasgow]{"entity": "city", "role": "from"}, going to [Malaga]{"entity": "city", "role": "to"}, coming home [next Friday]{"entity": "date", "role": "return"}

- intent: book_flight+book_hotel
  examples: |
    - flight and hotel in [Rome]{"entity": "city", "role": "to"} please
    - I need a flight to [Madrid]{"entity": "city", "role": "to"} and a room for [3](nights) nights
    - book flights from [Dublin]{"entity": "city", "role": "from"} to [Venice]{"entity": "city", "role": "to"} plus a hotel
    - fly me to [Bangkok]{"entity": "city", "role": "to"} on [Sunday](date) and find somewhere to stay
    - package with plane and hotel to [Cancun]{"entity": "city", "role": "to"} for [seven](nights) nights
    - a hotel and a flight
    - get me to [Vienna]{"entity": "city", "role": "to"} by air, I also need accommodation
    - flight + hotel [London]{"entity": "city", "role": "from"} to [Prague]{"entity": "city", "role": "to"} [next month](date)

- intent: inform
  metadata:
    source: chat logs
  examples:
  - text: |
      from [Paris]{"entity": "city", "role": "from"}
  - text: |
      to [London]{"entity": "city", "role": "to"}
  - text: |
      I'm leaving from [Chicago]{"entity": "city", "role": "from"}
    metadata:
      sentiment: neutral
  - text: |
      going to [Oslo]{"entity": "city", "role": "to"}

- intent: inform
  examples: |
    - [Berlin](city)
    - [madrid](city)
    - [New York](city)
    - it's [Toronto](city)
    - [tomorrow](date)
    - on [Friday](date)
    - [5 July](date)
    - [next Tuesday](date) if possible
    - [economy](cabin)
    - [business](cabin) please
    - make it [first](cabin)
    - just [coach](cabin)
    - [Rome]{"entity": "city", "role": "from"} to [Athens]{"entity": "city", "role": "to"}
    - with [easyJet](airline)
    - it's [QX7R2M](booking_ref)
    - [2](nights) nights

- synonym: New York
  examples: |
    - NYC
    - the big apple
    - new york city

- synonym: economy
  examples: |
    - coach
    - standard
    - cheap seats

- synonym: business
  examples: |
    - business class
    - biz

# Appears in no example.
- synonym: Mumbai
  examples: |
    - Bombay

values:
  port: [Dover, Calais, Holyhead, Rosslare, Piraeus, Naxos, Oban, Stornoway, Picton, Nanaimo, Tallinn, Hirtshals,
    St Malo, Santander, Port Blair, Bainbridge Island, Hook of Holland, Split, Tangier Med, Devonport, Cairnryan,
    Lerwick, Fishbourne, Woods Hole, Bastia]
  craft: [car, motorbike, campervan, bicycle, van, car and caravan, horsebox, pickup, tandem, motorhome, lorry, scooter,
    minibus, jeep, boat trailer, tractor, estate car, trike, RV, cargo bike]
  berth: [inside cabin, sea view cabin, reclining seat, four berth, commodore suite, pet friendly cabin, sleeping pod,
    twin bunk, deck space, accessible cabin, club lounge, family cabin, couchette, balcony suite, shared dorm]
  ship: [Pride of Hull, Ulysses, Loch Seaforth, Blue Star Delos, Kaitaki, Spirit of Tasmania, Pont-Aven, Megastar,
    Queen of Oak Bay, Hamnavoe, Stena Britannica, Isle of Mull, Manannan, Silja Serenade, King Seaways, Wenatchee,
    Marko Polo, Victoria of Wight, Galicia, Scillonian III]
slots:
  sail_from:
    values: [port]
    names: [departure_port, embarkation, "port:from"]
    questions: ["Which port do you sail from?", "Where do you embark?", "Leaving from which harbour?"]
    continuations: ["You embark at ___", "The boat casts off from ___", "Check in at the port of ___"]
    answers: ["from the {sail_from} side"]
  sail_to:
    values: [port]
    names: [arrival_port, disembarkation, "port:to"]
    questions: ["Where are you crossing to?", "Where do you come ashore?", "Which port are you bound for?"]
    continuations: ["You come ashore at ___", "The boat docks in ___", "The crossing ends at ___"]
    answers: ["across to {sail_to}"]
  date:
    values: [date]
    names: [sailing_date, crossing_day, date]
    questions: ["Which day do you sail?", "Date of the crossing?", "What day is the boat for?"]
    continuations: ["You sail ___", "The crossing is dated ___", "Here are the boats for ___"]
    answers: ["{date} if the sea behaves"]
  time:
    values: [time, part_of_day]
    names: [sailing_time, departure, time]
    questions: ["Which sailing of the day?", "What time is the boat?", "At what time would you like to cross?"]
    continuations: ["The ramp goes up at ___", "You're on the ___ sailing", "Time of sailing: ___"]
    answers: ["the {time} boat"]
  adults:
    values: [small_number]
    names: [adults, full_fares, "passengers:adult"]
    questions: ["How many adults?", "How many grown-ups are crossing?", "Number of full fares?"]
    continuations: ["The manifest lists ___ adults", "Full fares: ___", "That's ___ grown-ups"]
    answers: ["{adults} and {children} kids"]
  children:
    values: [small_number]
    names: [children, child_fares, "passengers:child"]
    questions: ["How many children?", "Any under sixteens, and how many?", "Number of child fares?"]
    continuations: ["The manifest lists ___ children", "Child fares: ___", "You're bringing ___ kids"]
    answers: ["{children} little ones"]
  craft:
    values: [craft]
    names: [vehicle, vehicle_kind, transport]
    questions: ["What are you bringing aboard?", "What type of vehicle?", "What goes on the car deck?"]
    continuations: ["We'll keep deck space for your ___", "The vehicle is a ___", "You roll on with a ___"]
    answers: ["just the {craft}"]
  long:
    values: [length]
    names: [vehicle_length, overall_length, "size:length"]
    questions: ["How long is the vehicle?", "What is it bumper to bumper?", "Overall length?"]
    continuations: ["Nose to tail it measures ___", "The vehicle is ___ long", "Lane length needed: ___"]
    answers: ["{long} with the towbar"]
  high:
    values: [length]
    names: [vehicle_height, headroom, "size:height"]
    questions: ["How tall is the vehicle?", "What headroom do you need?", "Height including any roof box?"]
    continuations: ["The vehicle stands ___ high", "You need headroom of ___", "Ground to roof it is ___"]
    answers: ["{high} to the roof"]
  berth:
    values: [berth]
    names: [accommodation, cabin_type, berth]
    questions: ["Where would you like to sleep?", "Which type of cabin?", "What accommodation on board?"]
    continuations: ["Your accommodation is the ___", "You'll spend the voyage in a ___", "Cabin grade: ___"]
    answers: ["{berth} is plenty"]
  ship:
    values: [ship]
    names: [vessel, ship_name, boat]
    questions: ["Which ship?", "What is the vessel called?", "Do you know the boat's name?"]
    continuations: ["The vessel is the ___", "You'll be aboard the ___", "The name on the bow is ___"]
    answers: ["we're on the {ship}"]
  pet:
    values: [animal, breed]
    names: [pet, animal, pet_kind]
    questions: ["What animal is travelling?", "Which pet comes along?", "What kind of pet is it?"]
    continuations: ["There's a kennel for your ___", "The pet is a ___", "Animal declared: ___"]
    answers: ["our old {pet}"]
intents:
  book_crossing:
    - "Book {adults} adults and {children} children from {sail_from} to {sail_to} on {date}."
    - "{sail_from} {sail_to} {date} {time} {craft}"
    - "any room on the {time} (boat|sailing) to {sail_to}"
    - "we'd like to get across"
    - "{-adults} adults, no wait, {adults}, gran's coming"
    - "leaving the {-craft} at home, foot passengers to {sail_to}"
    - "{children} kids {adults} grown ups and a {craft}"
    - "Can we reach {sail_to} {date} if we drive to {sail_from}?"
    - "husband won't fly so it's the boat again, {sail_to}, {date}"
    - "ticket for ship {sail_to} please, {adults} big {children} small"
    - "I need a passage out of {sail_from} {date/time}."
    - "hop over to {sail_to=the mainland} w/ {craft}"
    - "{adults} ad {children} ch ex {sail_from}"
    - "Put us on the {time=first one after lunch} from {sail_from}."
  declare_vehicle:
    - "Our {craft} is {long} long and {high} high."
    - "{craft} L {long} H {high}"
    - "will a {high} tall {craft} fit on the {ship}"
    - "i've changed what i'm driving"
    - "length {-long}, no wait, {long}"
    - "swap the {-craft} for a {craft}"
    - "with the kayaks on top we're {high}, is that (a problem|overheight)"
    - "Add a {craft} to my {date} crossing."
    - "height {high} length {long}"
    - "Is there a surcharge beyond {long} in length?"
    - "borrowed my uncle's {craft=converted library bus}, {long} end to end"
    - "does {ship} take {craft*}"
    - "{date} sailing, {craft}, roof at {high}"
    - "(Note|Record) the length as {long} please."
  book_cabin:
    - "I'd like a {berth} on the {ship}."
    - "{berth} {date} {adults} adults"
    - "can our {pet} stay with us in the {berth}"
    - "somewhere to lie down would be nice"
    - "{-berth}, no wait, treat ourselves, {berth}"
    - "never again the {-berth}, my back hasn't recovered"
    - "What is left for sleeping on the {ship/date} crossing?"
    - "{pet} + {adults} adults need beds"
    - "Upgrade us to the {berth} (if you can|for the night)."
    - "i get seasick so {berth=something low down and midships}"
    - "is {berth} having own toilet in {ship}"
    - "the {pet} howls if left alone, what have you got {date}"
    - "{ship} {berth} price"
    - "Would {adults} adults squeeze into a {berth}?"
  sailing_status:
    - "Is the {ship} (sailing|running) {date}?"
    - "{sail_from} {time} cancelled?"
    - "looks rough out there, are you still going"
    - "when does the {-ship} dock, no wait, the {ship}"
    - "not asking about {-sail_to}, i mean the boat to {sail_to}"
    - "where's the {ship/time} got to"
    - "Let me know if the {time} to {sail_to} is disrupted."
    - "been sat on the quay at {sail_from} for ages with cold chips"
    - "eta {ship} {sail_to}"
    - "has she left {sail_from} yet"
    - "boats off {date/time}?"
    - "Which vessel covers {sail_from} to {sail_to} while the {-ship} is in dry dock?"
    - "ferry of {time} is coming or no"
    - "Confirm that {ship} calls at {sail_to} {date}."
remarks:
  - "the gulls here are vicious"
  - "I'd better buy some ginger biscuits"
  - "is there duty free on board?"
  - "we did this trip on our honeymoon"
  - "hold on, the queue's moving"
  - "never had good sea legs"

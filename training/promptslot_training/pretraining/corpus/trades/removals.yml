values:
  load: [piano, fish tank, treadmill, pool table, gun safe, grandfather clock, almirah, hot tub, drum kit, chest freezer,
    oil paintings, workbench, bikes, cot, wine collection, trampoline, marble table, record collection, kiln, mirrors]
  supply: [boxes, bubble wrap, tape, wardrobe cartons, mattress covers, blankets, crates, labels, packing paper, tea chests,
    ratchet straps, foam corners, marker pens, shrink film, dish barrels, book boxes, sofa covers, vacuum bags, poster tubes,
    dust sheets]
  van: [Luton, transit, box truck, lorry, tempo, sprinter, flatbed, small van, container, long wheelbase, pickup]
  harm: [scratched, dented, smashed, chipped, soaked, torn, missing a leg, snapped, stained, crushed, scuffed, bent,
    in pieces, split, shattered, ripped, mildewed, not working, cracked, covered in grease]
slots:
  origin:
    values: [city, district, street_address]
    names: [origin, "place:from", pickup]
    questions: ["Where are you moving from?", "Where do we load?", "Collection point"]
    continuations: ["We load up at ___", "You're leaving ___", "The move begins in ___"]
    answers: ["(currently|we're still) in {origin}", "{origin} to {destination}"]
  destination:
    values: [city, district, street_address]
    names: [destination, "place:to", drop_off]
    questions: ["Where's the new place?", "Where do we unload?", "Delivery point"]
    continuations: ["We unload at ___", "Your new home is in ___", "Everything ends up in ___"]
    answers: ["off to {destination}"]
  date:
    values: [date]
    names: [moving_day, date, job_date]
    questions: ["When's the big day?", "On which date do you need us?", "Date of the job"]
    continuations: ["The crew turns up on ___", "It's in our diary for ___", "Job date: ___"]
    answers: ["we get the keys {date}"]
  item:
    values: [load, furniture, appliance]
    names: [belongings, item, goods]
    questions: ["Which belongings?", "What piece are we talking about?", "The customer's goods"]
    continuations: ["We'll be careful with your ___", "On the inventory: ___", "The piece in question is the ___"]
    answers: ["(mainly|just) the {item*}"]
  van:
    values: [van]
    names: [vehicle_type, van, truck]
    questions: ["What kind of vehicle?", "Which van should we bring?", "Truck type"]
    continuations: ["We'll drive over in a ___", "The vehicle is a ___", "It should all fit in a ___"]
    answers: ["a {van} should do"]
  crew:
    values: [small_number]
    names: [movers, crew_size, porters]
    questions: ["How many movers?", "How many pairs of hands?", "Size of the crew"]
    continuations: ["We'll send ___ porters", "Crew size: ___", "The team numbers ___"]
    answers: ["{crew} (guys|people)"]
  floor:
    values: [ordinal]
    names: [floor, storey, level]
    questions: ["Which floor?", "How high up is the flat?", "Storey to be reached"]
    continuations: ["We climb to the ___ floor", "The storey is the ___", "Floor: ___"]
    answers: ["{floor} floor, no lift"]
  supply:
    values: [supply]
    names: [packing_material, supplies, packaging]
    questions: ["Which packing materials?", "What do you need to pack with?", "Packaging ordered"]
    continuations: ["For packing we'll drop off ___", "The packaging is ___", "Your packing kit includes ___"]
    answers: ["some {supply*}"]
  count:
    values: [small_number, number]
    names: [quantity, packs, how_many]
    questions: ["How many of those?", "What quantity shall I send?", "Units of packaging"]
    continuations: ["I'll count out ___", "Quantity ordered: ___", "You'll receive ___ of them"]
    answers: ["{count} to be safe"]
  term:
    values: [duration]
    names: [storage_period, duration, term]
    questions: ["How long shall we keep it?", "For what period?", "Length of storage"]
    continuations: ["It stays with us for ___", "The storage term is ___", "The unit is yours for ___"]
    answers: ["(roughly|at least) {term}"]
  worth:
    values: [money]
    names: [declared_value, worth, insured_sum]
    questions: ["What is it worth?", "How much should it be insured for?", "Declared value"]
    continuations: ["It's valued at ___", "The cover comes to ___", "Replacing it would cost ___"]
    answers: ["i paid {worth} for it"]
  damage:
    values: [harm]
    names: [damage, condition, harm]
    questions: ["What happened to it?", "What state did it arrive in?", "Nature of the damage"]
    continuations: ["It turned up ___", "The claim says it was ___", "Damage: ___"]
    answers: ["it's (all|completely) {damage}"]
intents:
  book_move:
    - "We're moving from {origin} to {destination} on {date}."
    - "{origin} {destination} {date} {van}"
    - "need movers"
    - "going to {-destination}, no wait, that fell through, {destination}"
    - "A {-van} won't get down our lane, so bring a {van}."
    - "Can {crew} (men|people) get a {item} down from the {floor} floor?"
    - "new job in {destination}, bit terrified tbh, everything's still in {origin}"
    - "Household shifting to {destination} from {origin}, need {van} and {crew} labour."
    - "Please (collect|pick up) {item*} at {origin}."
    - "{van} + {crew} lads {date} how much"
    - "Take it all to {destination=my dad's lock-up}."
    - "{floor} floor walkup, leaving {origin} {date}"
    - "Are you free {date=the last weekend of term}?"
    - "Deliver the {item} to {destination}; it's waiting in {origin}."
  order_packaging:
    - "Send me {count} {supply}, please."
    - "{supply} x{count} {date}"
    - "do you sell stuff to pack with"
    - "{-count} {supply}, no wait, {count}"
    - "I have plenty of {-supply} but I'm out of {supply}."
    - "What should I wrap a {item} in?"
    - "who knew we owned this much junk. more {supply} pls"
    - "(Drop off|Deliver) {supply*} by {date}."
    - "Will {count} {supply} be enough for the {item}?"
    - "need {supply=those squashy foam peanuts}"
    - "I am needing {supply} for protect {item}"
    - "{count} {supply} {count} {supply}"
    - "Add {count=a couple of dozen} {supply} to my order."
    - "r the {supply} (free|returnable)"
  store_goods:
    - "Can you store our {item*} for {term}?"
    - "storage {term} from {date}"
    - "there's a gap between houses and nowhere to put anything"
    - "keep it {-term}, no wait, {term}"
    - "The {-item} comes with us; only the {item} goes into storage."
    - "Hold everything for {term}, then bring it to {destination}."
    - "going travelling, finally!! can u mind my {item}"
    - "(Insure|Cover) the {item} for {worth} while it's with you."
    - "{item} {worth} {term} quote"
    - "Fetch it from {origin} {date} and put it in a unit."
    - "is godown available for {term}"
    - "I need somewhere dry for {item=my late aunt's harp}."
    - "Extend my unit by {term=another fortnight}."
    - "whats the (damage|rate) for {term} starting {date}"
  claim_damage:
    - "My {item} arrived {damage}."
    - "claim {item} {damage} {worth}"
    - "how do i make a claim"
    - "it cost {-worth}, no wait, found the receipt, {worth}"
    - "The {-item} survived, but the {item} is {damage}."
    - "we'd only just opened the fizz when we saw the {item}, totally {damage}"
    - "Will you (refund|reimburse) {worth} for a {damage} {item}?"
    - "ur guys dropped the {item} smh"
    - "It was perfect in {origin} and {damage} by {destination}."
    - "{item*} all came {damage} only, please do the needful"
    - "The {item} is {damage=gouged right down one side}."
    - "somethings got {damage} on the way to {destination}"
    - "Open a claim for {worth}."
    - "Who pays for my {item=hand painted screen}?"
remarks:
  - "never doing this again, I swear"
  - "the cat has gone into hiding"
  - "should I tip them?"
  - "I'll miss the neighbours"
  - "can't find a pen, it's all packed"
  - "a colleague recommended you"

values:
  cab: [saloon, estate, minivan, black cab, auto rickshaw, SUV, people carrier, limo, sedan, minibus, tuk tuk,
    executive car, hatchback, wheelchair van, electric cab, bike taxi, town car, hybrid, maxi cab, pool ride]
  spot: [home, work, the office, my mum's, the hospital, the school gates, the bus depot, the retail park, the gym,
    the town hall, the crematorium, my hotel, the docks, the leisure centre, the dentist, campus, the old cinema,
    the night market, church, the stadium]
  lost: [phone, wallet, umbrella, house keys, glasses, scarf, laptop, passport, teddy bear, handbag, earbuds, crutch,
    tiffin box, lanyard, shopping, inhaler, camera, sketchbook, gloves, walking stick]
  haste: [right now, asap, urgently, straight away, immediately, no rush, whenever, sharpish, quickly, soon]
slots:
  pickup:
    values: [street_address, spot, venue_name, station]
    names: [pickup, collection_point, "address:from"]
    questions: ["Where shall we pick you up?", "Where should the driver wait?", "Pickup point?"]
    continuations: ["The driver will collect you from ___", "You get in at ___", "The ride starts at ___"]
    answers: ["(stood|waiting) outside {pickup}"]
  dropoff:
    values: [street_address, spot, airport, district]
    names: [dropoff, destination, "address:to"]
    questions: ["Where to?", "Where shall we drop you?", "Where does the ride finish?"]
    continuations: ["We'll drop you at ___", "The ride ends at ___", "The driver is taking you to ___"]
    answers: ["over to {dropoff}", "{dropoff}, from {pickup}"]
  time:
    values: [time]
    names: [pickup_time, time, ride_time]
    questions: ["What time is the ride?", "For what time?", "At what hour should the car be there?"]
    continuations: ["The car is due at ___", "The time of the ride is ___", "Be at the kerb by ___"]
    answers: ["{time} (sharp|on the dot)"]
  haste:
    values: [haste]
    names: [urgency, priority, how_soon]
    questions: ["How urgent is it?", "Are you in a hurry?", "How pressing is the job?"]
    continuations: ["The urgency is ___", "I'll mark the priority as ___", "As for hurry, you said ___"]
    answers: ["{haste} mate"]
  cab:
    values: [cab]
    names: [vehicle_type, ride_class, cab_kind]
    questions: ["What sort of vehicle?", "Which ride type?", "What kind of car shall I send?"]
    continuations: ["I'm sending a ___", "The vehicle type is ___", "You'll ride in a ___"]
    answers: ["a {cab} would do"]
  riders:
    values: [small_number]
    names: [passengers, riders, pax]
    questions: ["How many are riding?", "How many passengers?", "How many seats do you need?"]
    continuations: ["The car must seat ___", "There are ___ passengers", "Head count: ___"]
    answers: ["{riders} of us", "{riders} plus {bags} cases"]
  bags:
    values: [small_number]
    names: [bags, luggage_count, suitcases]
    questions: ["How many bags?", "How many cases go in the boot?", "Pieces of luggage?"]
    continuations: ["The boot must take ___ bags", "You have ___ suitcases", "Luggage count: ___"]
    answers: ["{bags} big ones"]
  lost:
    values: [lost]
    names: [lost_item, belonging, property]
    questions: ["What did you leave behind?", "What's gone missing?", "What should we look for?"]
    continuations: ["We'll search the car for your ___", "The lost item is ___", "You left behind your ___"]
    answers: ["my {lost*}"]
  driver:
    values: [first_name]
    names: [driver, cabbie, chauffeur]
    questions: ["Who drove you?", "What was the driver called?", "Which driver?"]
    continuations: ["Your driver was ___", "___ was at the wheel", "The cabbie's name is ___"]
    answers: ["badge said {driver}"]
  phone:
    values: [phone]
    names: [phone, mobile, callback_number]
    questions: ["What number can we ring?", "Your mobile?", "Where can we text you?"]
    continuations: ["We'll ring you on ___", "The callback number is ___", "A text will go to ___"]
    answers: ["try {phone}"]
  email:
    values: [email]
    names: [email, mail_address, contact_email]
    questions: ["What's your email?", "Which address do we mail?", "Is there an e-mail for you?"]
    continuations: ["We'll email ___", "Your e-mail is ___", "Check the inbox of ___"]
    answers: ["write to {email}"]
  stars:
    values: [small_number]
    names: [rating, stars, score]
    questions: ["How many stars?", "What score would you give?", "How do you rate the ride?"]
    continuations: ["You gave the ride ___ stars", "The score is ___", "I'll record a rating of ___"]
    answers: ["solid {stars}", "{stars} out of {scale=ten}"]
  scale:
    values: [small_number]
    names: [out_of, max_rating, scale]
    questions: ["Out of how many?", "What's the top of your scale?", "What would full marks be?"]
    continuations: ["That is out of ___", "Full marks would be ___", "The scale goes up to ___"]
    answers: ["out of {scale}"]
  tip:
    values: [money, percent]
    names: [tip, gratuity, extra_for_driver]
    questions: ["Would you like to tip?", "How much gratuity?", "What shall I add for the driver?"]
    continuations: ["I'll add a tip of ___", "The gratuity is ___", "The driver gets an extra ___"]
    answers: ["(stick|put) {tip} on"]
intents:
  order_cab:
    - "Send a {cab} to {pickup} {haste}."
    - "{pickup} to {dropoff} {time} {riders} pax"
    - "can u get me to {dropoff}, im at {pickup}"
    - "taxi please"
    - "make it {-time}, no wait, {time}"
    - "we won't fit in a {-cab}, there's {riders} of us, need a {cab}"
    - "heels are killing me and it's chucking it down, {pickup} {haste} pls"
    - "Could someone collect me at {time} for {dropoff}?"
    - "{riders} ppl {bags} bags {dropoff}"
    - "bhaiya one {cab} from {pickup}, drop at {dropoff}"
    - "I'm {pickup=behind the chip shop by the bins}, going {dropoff=home}"
    - "cab {haste/time}, (ring|text) {phone} when outside"
    - "We have {bags} suitcases between {riders} passengers and must leave {pickup} at {time}."
    - "(need|want) a lift to {dropoff} {haste}"
  fare_quote:
    - "What would it cost from {pickup} to {dropoff}?"
    - "fare {dropoff} {cab}"
    - "are you lot expensive"
    - "price to {-dropoff}, no wait, {dropoff}"
    - "quote a {cab} rather than a {-cab}"
    - "is it (dearer|more) at {time}"
    - "roughly what's the damage for {riders} to {dropoff}"
    - "Do you charge extra for {bags} bags?"
    - "the other firm ripped me off, what do you want for {dropoff} from {pickup}"
    - "{pickup} > {dropoff} est"
    - "Give me a fixed price for a {cab} leaving {pickup} at {time}."
    - "how much is costing until {dropoff} for {riders} person"
    - "{cab} {riders} seats {bags} cases how much"
    - "meter or flat rate (to|for) {dropoff=the far side of the river}?"
  lost_property:
    - "I left my {lost} in {driver}'s car."
    - "{lost} back seat {time} ride"
    - "think i dropped something in your cab"
    - "it's my {-lost}, no wait that's here, my {lost}"
    - "the driver wasn't {-driver}, it was {driver}"
    - "Has anyone handed in {lost*}? I'm on {phone/email}."
    - "got out at {dropoff} and the {lost} (didn't|stayed in the boot)"
    - "Please ask {driver} to contact me at {email/phone}."
    - "my son won't sleep without his {lost=one-eared knitted rabbit}, we were dropped at {dropoff}"
    - "forgot {lost} in {cab}, call {phone}"
    - "{driver} {lost} {phone}"
    - "can you check the {cab} that did the {time} to {dropoff}"
    - "sir my {lost} is remaining in vehicle, mail me {email}"
    - "if the {lost} turns up (let me know|shout) on {phone/email}"
  rate_ride:
    - "Give {driver} {stars} stars and a {tip} tip."
    - "{stars}/{scale}"
    - "can i leave feedback"
    - "{-stars}, no wait, {stars}, he did carry my shopping"
    - "don't add {-tip}, that's too much, add {tip}"
    - "{driver} was a legend, {stars} out of {scale}"
    - "tip {tip} receipt {email}"
    - "How do I send {tip} to {driver}?"
    - "went the long way and sang throughout, {stars=zero} stars"
    - "On a scale up to {scale=100} I'd say {stars=85}."
    - "{driver} {stars} stars {tip}"
    - "(bung|slip) the driver {tip=a fiver} from me"
    - "Mark that trip {stars} of {scale} and copy me in at {email}."
    - "very good driver {driver}, I put {stars} points"
remarks:
  - "my battery's nearly dead"
  - "I'd walk but my knee's playing up"
  - "is this a real person"
  - "just getting my coat on"
  - "you were recommended by a neighbour"
  - "can't hear a thing in here"

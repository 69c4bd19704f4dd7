values:
  whose: [my, our, his, her, their, my son's, my wife's, grandma's, a friend's, my boss's]
  item: [wallet, umbrella, rucksack, keys, purse, glasses case, scarf, suitcase, watch, ring, lunchbox, glove,
    walking stick, handbag, water bottle, hearing aid, notebook, earbuds, violin case, lanyard]
  mark: [cracked corner, torn strap, engraved initials, cat sticker, coffee stain, broken zip, ribbon, dent,
    name tag, scratch, pompom, missing button, ink blot, keyring, flag patch, burn mark, monogram, tassel,
    taped handle, bite marks]
slots:
  item:
    values: [item, clothing, device]
    names: [item, object, belonging]
    questions: ["What's the object?", "What kind of item?", "Which belonging is it?"]
    continuations: ["The item is a ___", "Object: ___", "I'll check the shelves for a ___"]
    answers: ["my {item*}"]
  colour:
    values: [colour]
    names: [colour, shade, hue]
    questions: ["What colour?", "Which shade is it?", "Colour of the item?"]
    continuations: ["Its colour is ___", "Shade: ___", "It's ___ in colour"]
    answers: ["sort of {colour}"]
  material:
    values: [material]
    names: [material, fabric, made_of]
    questions: ["What's it made of?", "Which material?", "Fabric or substance?"]
    continuations: ["It's made of ___", "Material: ___", "The fabric is ___"]
    answers: ["{material} I think"]
  brand:
    values: [brand]
    names: [brand, make, label]
    questions: ["What make?", "Any brand on it?", "Who manufactured it?"]
    continuations: ["It's made by ___", "Brand: ___", "The logo says ___"]
    answers: ["it's by {brand}"]
  mark:
    values: [mark]
    names: [distinguishing_mark, feature, identifier]
    questions: ["Any distinguishing marks?", "How would we know it's yours?", "Unusual features?"]
    continuations: ["We'll know it by the ___", "Feature: ___", "It stands out for its ___"]
    answers: ["there's a {mark}"]
  start:
    values: [station]
    names: [boarded_at, origin, "station:from"]
    questions: ["Where did you get on?", "Boarding station?", "Where did the trip begin?"]
    continuations: ["You boarded at ___", "Origin: ___", "The trip began at ___"]
    answers: ["got on at {start}"]
  end:
    values: [station]
    names: [alighted_at, destination, "station:to"]
    questions: ["Where did you get off?", "Arrival station?", "Where did the trip end?"]
    continuations: ["You got off at ___", "Destination: ___", "The trip ended at ___"]
    answers: ["off at {end}"]
  when:
    values: [past_date]
    names: [incident_date, day, when]
    questions: ["When did it happen?", "What day was this?", "Date of the incident?"]
    continuations: ["It happened ___", "Date: ___", "I'll search the log for ___"]
    answers: ["must have been {when}"]
  whose:
    values: [whose]
    names: [whose, possessor, ownership]
    questions: ["Whose is it?", "Who does it belong to?", "Yours or someone else's?"]
    continuations: ["It is ___ property", "Ownership: ___", "You're claiming ___ item"]
    answers: ["it's {whose} one"]
  email:
    values: [email]
    names: [email, mail, email_address]
    questions: ["Your email?", "Where can we mail you?", "Which inbox?"]
    continuations: ["We'll email ___", "E-mail: ___", "Watch the inbox of ___"]
    answers: ["use {email}"]
  phone:
    values: [phone]
    names: [phone, mobile, callback_number]
    questions: ["Your phone number?", "What can we ring you on?", "Callback number?"]
    continuations: ["We'll ring ___", "Tel: ___", "Expect a call on ___"]
    answers: ["try {phone}"]
intents:
  report_lost:
    - "I left a {colour} {item} on the train to {end}."
    - "{item} {start} to {end} {when}"
    - "i've lost something"
    - "off at {-end}, no wait, {end}"
    - "I have the {-item}; the {item} is missing."
    - "Has a {colour/brand/material} {item} turned up?"
    - "dozed off after {start} and woke with no {item}"
    - "I forgot {item*} {when} coming from {start}"
    - "{colour} {material} {brand} {item}"
    - "Reached {end} from {start} without the {item}."
    - "(lost|dropped) a {item=folder of sheet music}"
    - "Search the {start} to {end} service."
    - "anything handed in {when}?"
    - "some {brand} {item} went (walkies|missing)"
  hand_in:
    - "I found a {colour/brand/material} {item}."
    - "found {item} {mark} {when}"
    - "someone left this behind"
    - "it's {-colour}, no wait, {colour}"
    - "{material}, not {-material}"
    - "Where do I (take|bring) a stray {item}?"
    - "dog sniffed out a {item} {when}"
    - "One {item} is lying here with {mark}"
    - "Log a {material} {item} by {brand}."
    - "picked up {item*}"
    - "Is anyone missing a {colour} {item}?"
    - "it has {mark=a phone number inked inside}"
    - "(spotted|saw) a {item}, {colour}, {mark}"
    - "I'm handing in a {brand} {item}."
  claim:
    - "I've come for {whose} {item}."
    - "{item} {colour} {mark}"
    - "how do i prove it"
    - "{-whose}, no wait, {whose} {item}"
    - "not the {-colour} one, the {colour}"
    - "Can I (collect|fetch) {whose} {item}?"
    - "That's {whose} {item}; see the {mark}."
    - "could cry, the {colour/brand/material} one is it"
    - "Please return {whose} {material} {item}"
    - "look for {mark*}"
    - "Does it have {mark=a heart on the back}?"
    - "Hold the {brand} {item}."
    - "(claiming|after) {whose} {colour} {item}"
    - "{whose=my flatmate's} {item}, the one with the {mark}"
  alert_me:
    - "Contact me on {email/phone}."
    - "{item} {email} {phone}"
    - "keep me posted"
    - "{-phone}, no wait, {phone}"
    - "don't use {-email}, use {email}"
    - "If the {item} appears, (try|use) {email/phone}."
    - "Can you text {phone}?"
    - "flying home soon so {email} is safest"
    - "Kindly intimate on {email/phone}"
    - "alerts for {colour/brand/material} {item}"
    - "Send a photo to {email}."
    - "(ping|buzz) {phone} re {item}"
    - "Ring {phone} or write to {email}."
    - "Tell me when any {item} comes in."
remarks: ["it has sentimental value", "such a scatterbrain", "is there a fee?", "people are honest really",
  "I've looked everywhere", "how long do you keep things?"]

values:
  feature: [noise cancelling, OLED, waterproof, touchscreen, wireless charging, 5G, backlit keys, dual SIM, HDMI 2.1,
    Bluetooth, optical zoom, 120Hz, USB-C, face unlock, Dolby Atmos, GPS, long battery life, a headphone jack,
    stylus support, voice control]
  model: [Pixel 8, Galaxy S23, iPhone 13 mini, ThinkPad T14, MacBook Air, XPS 15, Switch Lite, EOS R50, iPad Pro,
    Redmi Note 12, Surface Go, PS5, Kindle Paperwhite, Moto G54, Zenbook 14, Nord 3, WH-1000XM4, Steam Deck,
    Xperia 10, Hero 11]
  grade: [refurbished, brand new, open box, ex display, mint, scratched, lightly used, sealed, battered, pre-owned]
  problem: [won't turn on, cracked screen, keeps restarting, no sound, overheating, battery drains fast, dead pixels,
    not charging, water damage, drops the wifi, stuck on the logo, sticky buttons, loud fan, flickering, loose port,
    freezes constantly, blurry camera, swollen battery, broken hinge, buzzing noise]
  use: [gaming, video editing, school, travel, streaming, coding, music production, office work, running, vlogging,
    drawing, photography, Zoom calls, reading, the gym, spreadsheets, commuting, podcasts, CAD, watching films]
slots:
  device:
    values: [device]
    names: [device_type, gadget, product_category]
    questions: ["What sort of device?", "Which kind of gadget is it?", "Product category?"]
    continuations: ["The kind of device is ___", "The gadget is a ___", "I'll open the category ___"]
    answers: ["it's a {device}"]
  brand:
    values: [brand]
    names: [manufacturer, brand, maker]
    questions: ["Which manufacturer?", "Whose logo is on it?", "What make?"]
    continuations: ["It's manufactured by ___", "The make is ___", "The logo says ___"]
    answers: ["a {brand} one"]
  model:
    values: [model]
    names: ["model:wanted", new_model, model_to_buy]
    questions: ["Which model do you want to buy?", "What are you upgrading to?", "Which model has caught your eye?"]
    continuations: ["You're buying the ___", "The model you want is the ___", "You'll walk out with the ___"]
    answers: ["got my eye on the {model}"]
  owned:
    values: [model]
    names: ["model:owned", current_model, existing_device]
    questions: ["Which model do you have now?", "What model are you handing in?", "What do you currently own?"]
    continuations: ["You currently own the ___", "You're handing in your ___", "Your existing model is the ___"]
    answers: ["still on the {owned}"]
  feature:
    values: [feature]
    names: [feature, spec, must_have]
    questions: ["Any must-have features?", "What does it need to support?", "Which spec matters most?"]
    continuations: ["It must feature ___", "The key spec is ___", "I'll only list ones offering ___"]
    answers: ["needs {feature*}"]
  storage:
    values: [data_size]
    names: [storage, capacity, disk_size]
    questions: ["How much storage?", "What capacity?", "How much space on it?"]
    continuations: ["It stores ___", "The capacity is ___", "It has ___ of space"]
    answers: ["the {storage} version"]
  grade:
    values: [grade]
    names: [condition, grade, cosmetic_state]
    questions: ["In what condition?", "New, used or refurbished?", "How would you grade it?"]
    continuations: ["Its condition is ___", "I'd grade it as ___", "The unit is listed as ___"]
    answers: ["i'd call it {grade}"]
  use:
    values: [use]
    names: [use_case, purpose, intended_use]
    questions: ["What will you use it for?", "Main purpose?", "What's it mostly for?"]
    continuations: ["You'll use it for ___", "It has to be good for ___", "Intended use: ___"]
    answers: ["mostly {use*}"]
  budget:
    values: [money]
    names: [budget, price_limit, max_spend]
    questions: ["How much can you spend?", "Got a price limit?", "What budget are we working to?"]
    continuations: ["I'll cap the price at ___", "You can afford ___", "Budget: ___"]
    answers: ["{budget} give or take"]
  problem:
    values: [problem]
    names: [fault, symptom, problem]
    questions: ["What's it doing wrong?", "Describe the fault.", "What should the technician look at?"]
    continuations: ["Fault logged: ___", "The technician's note reads ___", "The symptom is ___"]
    answers: ["basically {problem}"]
  serial:
    values: [code, digits]
    names: [serial_number, serial, unit_id]
    questions: ["What's the serial number?", "Can you read me the sticker underneath?", "Serial, please?"]
    continuations: ["The serial number is ___", "The unit's ID is ___", "S/N: ___"]
    answers: ["s/n {serial}"]
  bought:
    values: [past_date]
    names: [purchase_date, bought_on, date_of_sale]
    questions: ["When did you buy it?", "Date of purchase?", "When was it sold to you?"]
    continuations: ["You bought it ___", "The warranty began ___", "Purchase date: ___"]
    answers: ["only got it {bought}"]
  branch:
    values: [city]
    names: [store, branch, store_town]
    questions: ["Which branch?", "In which town's store?", "Where would you pick it up?"]
    continuations: ["I'll check our store in ___", "The branch is ___", "Collect it from the shop in ___"]
    answers: ["{branch} is closest"]
intents:
  get_advice:
    - "(Recommend|Suggest) a {device} for {use} under {budget}."
    - "{brand} {device} {feature} {budget}"
    - "too many choices, help"
    - "Is the {model} any good for {use}?"
    - "son's off to uni and needs a {device}, I haven't a clue"
    - "{-budget}, no wait, I can go to {budget}"
    - "a {device}, but never {-brand} again"
    - "Which {device} has {feature*}?"
    - "best {brand/feature} {device}"
    - "{model} vs {model}"
    - "my budget is {budget} only, purpose is {use}"
    - "I need one for {use=recording birdsong outdoors}."
    - "dont care about {-feature}, just want {feature}"
    - "Does the {model} have {feature}?"
  check_stock:
    - "Is the {model} in stock (in|at) {branch}?"
    - "{model} {storage} {grade} {branch}"
    - "when's your next restock"
    - "any {grade} {model/device/brand} (left|about)"
    - "the {-storage}, no wait the {storage}"
    - "{-branch} is too far, try {branch}"
    - "Hold a {storage} {model} for me."
    - "drove all the way in last time for nothing, so do you actually have the {model}"
    - "{brand} {device} available ah?"
    - "Can I collect a {device} from {branch}?"
    - "I'd take {grade} if it's {storage}."
    - "{branch} stock {model/brand}"
    - "Let me know when the {model=Galaxy Tab S9 FE} lands."
    - "u got {storage} ones"
  trade_in:
    - "I'd like to trade my {owned} for a {model}."
    - "{owned} {storage} {grade} value"
    - "how does part exchange work"
    - "How much off the {model} if I hand in my {owned}?"
    - "{owned} -> {model}"
    - "mine's the {-owned}, no wait, the {owned}"
    - "upgrading, but not to the {-model}. the {model}"
    - "there's a {grade} {owned} doing nothing in my drawer"
    - "Do you accept {brand} trade-ins?"
    - "want {model}, have {owned}"
    - "exchange offer is there on old {owned}?"
    - "(Value|Price up) my {grade} {device}."
    - "Is moving to the {model} from the {owned} worth it?"
    - "what'll you give me for it, it's {grade=a bit chewed}"
  repair:
    - "My {device} has a fault: {problem}."
    - "{owned} {problem}"
    - "it's broken"
    - "bought {bought} and already {problem}"
    - "Is serial {serial} still under warranty?"
    - "got it {-bought}, no wait {bought}"
    - "the {-device} is fine, it's the {device}"
    - "cat knocked it off the desk and now {problem=half the display is green}"
    - "Book my {brand} {device} in for repair."
    - "{serial} {bought} {problem}"
    - "Can you fix a {owned}? Main issue: {problem}."
    - "purchased {device} {bought}, facing issue, {problem}"
    - "help {problem} on my {owned}"
    - "The {owned} I got {bought} {problem=makes a clicking sound}."
remarks: ["I'm hopeless with tech", "they don't build things like they used to", "please skip the jargon",
  "I've read so many reviews", "typing this with one thumb", "don't try to upsell me"]

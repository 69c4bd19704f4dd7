values:
  unit: [tent, bell tent, caravan, campervan, motorhome, trailer tent, yurt, shepherd's hut, pod, tipi, roof tent, RV,
    fifth wheel, hammock, bivvy, log cabin, teardrop trailer, safari tent, pop-up camper, tunnel tent]
  ground: [shady, flat, grassy, hardstanding, lakeside, secluded, sunny, sheltered, quiet, wooded, riverside, level,
    gravel, pull-through, seafront, corner, well drained, spacious, private, south facing]
  facility: [electric hookup, hot showers, laundry, playground, dump station, fire pit, wifi, camp shop, bar, pool,
    drying room, water tap, toilet block, dog wash, bear locker, picnic table, bins, games room, sauna, boat ramp]
  supply: [firewood, kindling, charcoal, gas canisters, ice, tent pegs, marshmallows, eggs, shower tokens, air beds,
    lanterns, blankets, camp chairs, firelighters, midge spray, croissants, guy ropes, windbreaks, milk, batteries]
  site: [Fox Hollow, Three Cliffs, Pine Flat, Low Wray, Camping Les Pins, Otter Creek, Windy Ridge Farm, Sandy Gap,
    Bluebell Meadow, Moose Lake, Cobbler's Field, Eagle Point, The Old Orchard, Red Squirrel, Dune End, Cedar Loop,
    Kingfisher Park, Hidden Valley, Top Paddock, Seal Bay]
slots:
  unit:
    values: [unit]
    names: [unit_type, shelter, rig]
    questions: ["What will you be sleeping in?", "Tent, van or something else?", "What kind of unit is it?"]
    continuations: ["You're camping in a ___", "The unit type is ___", "There's room for your ___"]
    answers: ["we've a {unit}"]
  ground:
    values: [ground]
    names: [pitch_quality, pitch_style, spot_preference]
    questions: ["What should the pitch be like?", "What sort of spot do you like?", "How would you describe your ideal pitch?"]
    continuations: ["I'll find a pitch that is ___", "You'd like a ___ spot", "Pitch style: ___"]
    answers: ["somewhere {ground}", "{ground*} ideally"]
  wanted:
    values: [facility]
    names: [amenity, must_have, "facility:wanted"]
    questions: ["Which facilities do you need?", "What do you want close by?", "Any must-have amenity?"]
    continuations: ["You'll have access to ___", "The amenity you need is ___", "I'll put you close to the ___"]
    answers: ["can't manage without {wanted}", "{wanted*}"]
  away:
    values: [facility]
    names: [keep_away_from, unwanted_amenity, "facility:avoid"]
    questions: ["What would you rather be far from?", "Anything you don't want next door?", "What should we keep you away from?"]
    continuations: ["I'll keep you well away from the ___", "You don't want to be beside the ___", "Not near: ___"]
    answers: ["nowhere near the {away}"]
  site:
    values: [site]
    names: [campground, site_name, park]
    questions: ["Which campsite?", "What's the campground called?", "At which of our parks?"]
    continuations: ["The campground is ___", "Welcome to ___", "You'll be camping at ___"]
    answers: ["{site}, same as always"]
  arrival:
    values: [date]
    names: [arrival_date, first_night, start_day]
    questions: ["When do you roll in?", "Which is your first night?", "What day will you pitch up?"]
    continuations: ["You pitch up ___", "Your first night is ___", "We'll expect you ___"]
    answers: ["{arrival} for {stay}"]
  stay:
    values: [duration]
    names: [length_of_stay, nights, duration]
    questions: ["How long are you staying?", "For how many nights?", "Length of stay?"]
    continuations: ["The pitch is yours for ___", "You're staying ___", "The stay lasts ___"]
    answers: ["{stay} unless it pours"]
  state:
    values: [state]
    names: [state, province, region]
    questions: ["In which state?", "Which state or province?", "What state are you touring?"]
    continuations: ["Searching the state of ___", "The province is ___", "State: ___"]
    answers: ["anywhere in {state}"]
  country:
    values: [country]
    names: [country, nation, land]
    questions: ["Which country will you camp in?", "What country?", "Which nation's sites shall I list?"]
    continuations: ["The country you're touring is ___", "Listing sites in the nation of ___", "Country: ___"]
    answers: ["touring {country}"]
  pitch:
    values: [small_number, number]
    names: [pitch_number, your_plot, "pitch:current"]
    questions: ["Which pitch are you on?", "What number is on your post?", "Where are you pitched now?"]
    continuations: ["You're currently on pitch ___", "Your present plot is number ___", "The warden will find you at ___"]
    answers: ["we're on {pitch}"]
  new_pitch:
    values: [small_number, number]
    names: [new_pitch, target_plot, "pitch:new"]
    questions: ["Which pitch do you want instead?", "To which plot number?", "Which one would you move to?"]
    continuations: ["You can move over to pitch ___", "Your new plot is ___", "We'll shift you onto number ___"]
    answers: ["{new_pitch} looks empty"]
  supply:
    values: [supply]
    names: [supplies, shop_item, goods]
    questions: ["What do you need from the shop?", "What shall we bring round?", "Which supplies?"]
    continuations: ["We'll bring round the ___", "From the shop you want ___", "I've added ___ to your tab"]
    answers: ["we're out of {supply*}"]
  count:
    values: [small_number]
    names: [quantity, how_many, units_ordered]
    questions: ["How many shall I bring?", "What quantity do you want?", "How many lots?"]
    continuations: ["We'll bring ___ of those", "Quantity ordered: ___", "That's ___ lots"]
    answers: ["{count} should do"]
intents:
  find_site:
    - "Find a campsite in {state/country} with {wanted*}."
    - "{unit} sites {country/state} {wanted}"
    - "where's good for camping"
    - "somewhere in {-state}, no wait, {state}"
    - "we don't care about {-wanted} but {wanted} is a must"
    - "Does {site} have {wanted}?"
    - "just retired and bought a {unit}, thinking of doing {country/state}"
    - "{ground} campgrounds {state}"
    - "is {site} (ok|suitable) for a {unit}"
    - "I search place for {unit} in {country}, {ground} if possible"
    - "List {ground} places that offer {wanted}."
    - "any sites with {wanted=somewhere to charge a wheelchair}"
    - "tell me about {site} in {state/country}"
    - "{wanted} {wanted} {country} (camping|cheap pitches)"
  book_pitch:
    - "Reserve a {ground} pitch at {site} from {arrival} for {stay}."
    - "{site} {arrival} {stay} {unit}"
    - "got space for us?"
    - "{-stay}, no wait, we can manage {stay}"
    - "we sold the {-unit}, it's a {unit} this year"
    - "Could we have {stay} near the {wanted} but away from the {away}?"
    - "{unit} w/ {wanted}, arriving {arrival}"
    - "light sleeper here so not by the {away}, {ground} pls"
    - "the kids have been begging since forever, {stay} at {site}"
    - "We are coming {arrival} with one {unit}, please to keep place."
    - "any {ground} spots left {arrival=the bank holiday weekend}"
    - "(Hold|Save) me a plot for {stay}, far from {away*}."
    - "{arrival} {unit} {ground}"
    - "Is the {unit} at {site} free (from|on) {arrival}?"
  change_pitch:
    - "Can we move from {pitch} to {new_pitch}?"
    - "pitch {pitch} is a swamp, need somewhere {ground}"
    - "this spot is no good"
    - "give us {-new_pitch}, no wait, {new_pitch}"
    - "not {-new_pitch}, that's right by the {away}"
    - "{new_pitch} instead of {pitch} (pls|if it's going)"
    - "Please relocate us further from the {away}."
    - "our cable won't reach the {wanted} from number {pitch}"
    - "people on {-pitch} play bongos all night, we're {pitch} and want out"
    - "is {new_pitch} {ground}? we'd take it"
    - "swap {pitch} > {new_pitch}"
    - "We'd prefer a {ground} plot closer to the {wanted}."
    - "too near {away=the cockerel}, shift us to {new_pitch}"
    - "site {pitch} here, anything more {ground}"
  order_supplies:
    - "Bring {count} bags of {supply=firewood} to pitch {pitch}."
    - "{supply} x{count} plot {pitch}"
    - "is the shop open"
    - "{-count} lots of {supply}, no wait, {count}"
    - "we've plenty of {-supply}, it's {supply} we need"
    - "Do you (sell|stock) {supply*}?"
    - "guess who left the {supply} on the kitchen table"
    - "number {pitch} needs {count} {supply}"
    - "Have {supply} waiting when we arrive {arrival}."
    - "can i borrow {supply=a mallet of some sort}"
    - "{count} {supply} {count} {supply} ta"
    - "please I want buy {supply}, we are in place {pitch}"
    - "run out of {supply} (lol|already)"
    - "How much for {count} packs of {supply}?"
remarks:
  - "the stars were unbelievable"
  - "I've been bitten all over"
  - "signal is dreadful out here"
  - "my wife would much rather be in a hotel"
  - "something is rustling in the hedge"
  - "we're fairly new to all this"

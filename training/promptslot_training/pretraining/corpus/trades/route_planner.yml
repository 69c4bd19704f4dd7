values:
  mode: [car, bike, foot, bus, tram, metro, motorbike, e-scooter, public transport, truck, wheelchair, train, subway,
    moped, coach, campervan, two wheeler, ebike, light rail, horseback]
  feature: [tolls, motorways, ferries, back roads, cycle lanes, hills, tunnels, dirt tracks, the ring road, stairs,
    coast roads, bridges, towpaths, freeways, roundabouts, flyovers, country lanes, lit streets, parks, main roads]
  style: [fastest, shortest, scenic, flattest, safest, simplest, greenest, quietest, cheapest, most direct, prettiest]
  halt: [petrol station, cash machine, pharmacy, rest area, charger, car wash, bakery, supermarket, toilet, dhaba, diner,
    florist, coffee shop, post office, picnic spot, motel, tyre shop, drive-thru, viewpoint, playground]
  road: [M25, A303, I-95, Route 66, NH 48, the North Circular, Highway 1, A9, the bypass, M6 southbound, I-405, E45,
    Outer Ring Road, the Beltway, B3212, the turnpike, Pacific Highway, the 401, N7, Western Express Highway]
  unit: [miles, kilometres, km, metres, yards, feet, steps, blocks]
slots:
  start:
    values: [city, street_address, landmark, station]
    names: [start, origin, "location:from"]
    questions: ["Where are you setting out from?", "Starting point?", "Where does the route begin?"]
    continuations: ["The route begins at ___", "You set out from ___", "Point A is ___"]
    answers: ["i'm at {start}", "from {start=here}"]
  end:
    values: [city, street_address, landmark, venue_name]
    names: [end_point, goal, "location:to"]
    questions: ["Where do you want to end up?", "What's the final destination?", "Where shall I guide you?"]
    continuations: ["Guiding you to ___", "The route finishes at ___", "Point B is ___"]
    answers: ["trying to reach {end}"]
  mode:
    values: [mode]
    names: [travel_mode, transport, means]
    questions: ["How are you travelling?", "By what means?", "Which mode of transport?"]
    continuations: ["You're going by ___", "The travel mode is ___", "Times are worked out for travel by ___"]
    answers: ["by {mode}"]
  avoid:
    values: [feature]
    names: [avoid, exclusions, "feature:avoid"]
    questions: ["What should the route avoid?", "Anything to steer clear of?", "What do you want to dodge?"]
    continuations: ["I'll steer you clear of ___", "The route has no ___", "Avoiding ___"]
    answers: ["keep me off {avoid*}"]
  favour:
    values: [feature]
    names: [prefer, favoured_ways, "feature:prefer"]
    questions: ["What should the route stick to?", "Which kinds of way do you like?", "What should I use where I can?"]
    continuations: ["I'll stick to ___", "The route favours ___", "Wherever possible you'll take ___"]
    answers: ["mostly {favour}", "{favour} yes, {avoid} no"]
  style:
    values: [style]
    names: [route_type, optimise_for, priority]
    questions: ["Quickest, shortest or something else?", "What should I optimise for?", "What sort of route?"]
    continuations: ["Here's the ___ route", "I picked the way that is ___", "Optimised to be ___"]
    answers: ["the {style} one"]
  halt:
    values: [halt]
    names: [stop_type, place_category, poi_kind]
    questions: ["What kind of place do you want to stop at?", "What do you need on the way?", "What sort of stop?"]
    continuations: ["Looking along the way for a ___", "The kind of stop is ___", "You'll pull in at the next ___"]
    answers: ["any {halt}"]
  shop:
    values: [shop_name]
    names: [business_name, store, named_stop]
    questions: ["Which business, by name?", "What's the shop called?", "Any particular store?"]
    continuations: ["The shop is called ___", "I'll add the branch of ___", "Look for the sign saying ___"]
    answers: ["has to be {shop}"]
  detour:
    values: [duration, length]
    names: [max_detour, detour_limit, extra_allowed]
    questions: ["How big a detour is OK?", "How far out of your way will you go?", "Largest diversion you'd accept?"]
    continuations: ["The detour won't exceed ___", "You'll go out of your way by ___ at most", "Detour limit: ___"]
    answers: ["{detour} tops"]
  road:
    values: [road, street]
    names: [road, highway, road_name]
    questions: ["Which road?", "Which highway shall I check?", "On what stretch?"]
    continuations: ["Checking traffic on ___", "The road in question is ___", "Here are the cameras along ___"]
    answers: ["i usually take {road}"]
  time:
    values: [time, part_of_day]
    names: [leave_at, time_of_travel, time]
    questions: ["What time will you be on the road?", "When in the day are you leaving?", "For what time of day?"]
    continuations: ["Assuming you leave at ___", "The time of travel is ___", "This is how it looks at ___"]
    answers: ["heading off {time}"]
  unit:
    values: [unit]
    names: [distance_unit, unit, measure]
    questions: ["In which unit?", "Miles or kilometres?", "How should distances be shown?"]
    continuations: ["Distances are given in ___", "The unit is ___", "I'll count it in ___"]
    answers: ["i think in {unit}"]
intents:
  plan_route:
    - "Plot the {style} way from {start} to {end} by {mode}."
    - "{end} {mode} no {avoid}"
    - "i'm completely lost"
    - "take me to {-end}, no wait, {end}"
    - "the {-mode} is out of action so I'm going by {mode}"
    - "Can I reach {end} using {favour} and skipping {avoid}?"
    - "only just passed my test and {avoid} terrify me, heading for {end}"
    - "{start} {end} {style}"
    - "stick to {favour*} (pls|where you can)"
    - "how to go {end} from {start} without {avoid}"
    - "get me {end=home} the {style} way, leaving {time}"
    - "I'd like {favour} rather than {avoid}, starting at {start}."
    - "{mode} route {end=my brother's new flat} {time}"
    - "(Reroute|Try again), something {style=less twisty}."
  add_stop:
    - "Add a {halt} within {detour} of my route."
    - "{shop/halt} on the way"
    - "need to pull over somewhere"
    - "find a {-halt}, no wait, a {halt}"
    - "not {-shop}, they were rude, find {shop}"
    - "Is there a {halt/shop} before we get to {end}?"
    - "forgot it's our anniversary, {halt} quick, {detour} extra max"
    - "{halt} along {road}"
    - "(swing|go) by {shop} if it adds under {detour}"
    - "We need {halt*} en route to {end}."
    - "any {shop} {halt} coming up"
    - "please stop me in {halt} near {road}"
    - "kids need {halt=somewhere to run around}"
    - "Fit in {shop}; I can spare {detour}."
  traffic:
    - "How is {road} looking {time=right now}?"
    - "{road} jams {time}"
    - "why aren't we moving"
    - "check {-road}, no wait, {road}"
    - "never mind {-road}, how's {road}"
    - "Any hold-ups between {start} and {end}?"
    - "radio said a lorry shed its load on {road}, still (shut|bad)?"
    - "is it chocka going into {end} (at|around) {time}"
    - "Warn me of roadworks on {road*}."
    - "much traffic is there on {road} towards {end}?"
    - "getting out of {start} {time}, gridlock?"
    - "{road} to {end} clear?"
    - "Give me the congestion forecast for {time}."
    - "what's happened on {road=the road past the quarry}"
  distance:
    - "How many {unit} is it from {start} to {end}?"
    - "{start} {end} {unit}"
    - "are we nearly there"
    - "in {-unit}, no wait, {unit}"
    - "{-unit} mean nothing to me, use {unit}"
    - "how long to {end} by {mode}"
    - "doing a sponsored thing and need the {unit} to {end} for the poster"
    - "Measure the {style} route out of {start} in {unit}."
    - "is {end} doable by {mode} from {start}"
    - "{end} is how much far from {start}"
    - "dist {end} {mode} {unit}"
    - "how far have i come since {start}"
    - "(Tell me|Work out) the {unit} left to {end}."
    - "from {start=where I am} to {end=the border}, how far"
remarks:
  - "I have no sense of direction"
  - "you sent me into a field once"
  - "my dad still uses an atlas"
  - "speak up, the window's open"
  - "lovely day for it"
  - "the screen keeps spinning"

values:
  event: [wedding, wake, product launch, christening, retirement do, bar mitzvah, board lunch, sangeet, baby shower,
    graduation party, charity gala, away day, housewarming, rehearsal dinner, conference, reunion, iftar,
    gallery opening, awards night, engagement party]
  style: [buffet, plated, canapes, family style, bowl food, grazing table, barbecue, boxed lunches, live counters,
    afternoon tea, hog roast, silver service, finger food, food truck, sit down, self serve, picnic, tapas, thali]
  diet: [vegan, vegetarian, halal, kosher, coeliac, Jain, dairy free, pescatarian, nut free, keto, diabetic, low sodium]
  kit: [chafing dishes, champagne flutes, tablecloths, tea urn, trestle tables, cutlery, napkins, cake stand, gazebo,
    ice buckets, folding chairs, dinner plates, hot cupboard, chocolate fountain, mobile bar, platters, water jugs,
    patio heaters, carving station, punch bowl]
  crew: [waiters, bartenders, chefs, servers, porters, dishwashers, hosts, baristas, runners, mixologists]
slots:
  event:
    values: [event]
    names: [event_type, occasion, function]
    questions: ["What's the occasion?", "What kind of event are we feeding?", "Type of function?"]
    continuations: ["We're catering a ___", "The occasion is a ___", "Event type: ___"]
    answers: ["it's our {event}"]
  adults:
    values: [number, small_number]
    names: ["guests:adults", adult_count, grown_ups]
    questions: ["How many adults?", "How many grown-ups are eating?", "Adult headcount?"]
    continuations: ["We'll lay ___ adult places", "Adults attending: ___", "There will be ___ grown-ups"]
    answers: ["roughly {adults}", "{adults} plus {children} kids"]
  children:
    values: [small_number, number]
    names: ["guests:children", kids, child_count]
    questions: ["How many children?", "How many little ones?", "Number of kids' meals?"]
    continuations: ["We'll make ___ children's meals", "Children attending: ___", "There will be ___ youngsters"]
    answers: ["{children} at most"]
  style:
    values: [style]
    names: [service_style, format, serving_type]
    questions: ["How should the food be served?", "Buffet, plated or another format?", "Style of service?"]
    continuations: ["The service style is ___", "Food will be presented as ___", "The meal's format is ___"]
    answers: ["we pictured {style}"]
  diet:
    values: [diet]
    names: [dietary_need, diet, special_meals]
    questions: ["Any dietary needs?", "Which diets must we cover?", "What special meals are required?"]
    continuations: ["The menu must suit guests who are ___", "Dietary requirement: ___", "Special meals will be ___"]
    answers: ["some are {diet*}"]
  cuisine:
    values: [cuisine]
    names: [cuisine, menu_theme, cooking_tradition]
    questions: ["Which cuisine should the menu follow?", "What food tradition?", "Any national theme to the menu?"]
    continuations: ["The menu's cuisine is ___", "Our chefs will cook in the ___ tradition", "Cuisine: ___"]
    answers: ["leaning towards {cuisine}"]
  dish:
    values: [dish]
    names: [dish, course, menu_choice]
    questions: ["Which dishes do you want served?", "What goes on the menu?", "Is there a must-have dish?"]
    continuations: ["Guests will be served ___", "I've put ___ on the menu", "The chosen dish is ___"]
    answers: ["definitely {dish*}"]
  budget:
    values: [money]
    names: [budget, price_per_head, spend]
    questions: ["What's your budget?", "How much per head?", "What can you spend?"]
    continuations: ["We'll keep the cost within ___", "The budget is ___", "Per head you can spend ___"]
    answers: ["{budget} a head"]
  venue:
    values: [venue_name, landmark]
    names: [venue, site, event_location]
    questions: ["Where is it being held?", "Which venue?", "Where do we set up?"]
    continuations: ["We'll set up at ___", "The venue is ___", "It's being held at ___"]
    answers: ["we've hired {venue}"]
  date:
    values: [date]
    names: [event_date, date, big_day]
    questions: ["When is the event?", "What date should we hold?", "Which day is it?"]
    continuations: ["I've pencilled in ___", "The event date is ___", "It takes place on ___"]
    answers: ["it's set for {date}"]
  kit:
    values: [kit]
    names: [equipment, hire_item, rental]
    questions: ["What equipment do you need?", "Anything to hire?", "Which items should go on the van?"]
    continuations: ["We'll load the van with ___", "You're renting ___", "Equipment needed: ___"]
    answers: ["we're short of {kit*}"]
  crew:
    values: [crew]
    names: [staff_type, role, crew]
    questions: ["What kind of staff?", "Which roles need filling?", "Who should we send to work it?"]
    continuations: ["We'll staff it with ___", "The role to fill is ___", "On duty will be our ___"]
    answers: ["a few {crew}"]
  hours:
    values: [duration]
    names: [hire_period, duration, shift_length]
    questions: ["For how long?", "How long is the hire?", "What length of shift?"]
    continuations: ["The hire lasts ___", "You'll have them for ___", "Duration: ___"]
    answers: ["{hours} should cover it"]
intents:
  get_quote:
    - "Please quote for a {event} with {adults} adults on {date}."
    - "{event} {venue} {date} {style} {budget}"
    - "what do you charge"
    - "Could you do {cuisine/style} for {budget} a head?"
    - "I've been lumbered with organising the {event}, it's at {venue}"
    - "{-date}, no wait, the {event} is {date}"
    - "we don't want {-style}, more like {style}"
    - "(ballpark|rough price) for {adults} adults {children} kids?"
    - "Are you free {date} to cater at {venue}?"
    - "need {cuisine} {style} for {event}, kindly share rates"
    - "We have {budget} to spend on {event=Nan's ninetieth}."
    - "{style} in {venue=my back garden}, how much"
    - "Do you (do|cover) {event/cuisine/style}?"
    - "{children} children and {adults} parents, {event=school prize day}, {budget} tops"
  update_numbers:
    - "Final numbers are {adults} adults and {children} children."
    - "kids {children} adults {adults}"
    - "the guest list has changed"
    - "{-adults} adults, no wait, {adults}"
    - "it's not {-children} kids, it's {children}"
    - "cousins are bringing the whole brood so {children} little ones now"
    - "Can you (stretch|go up) to {adults} grown-ups for {date}?"
    - "{event} headcount: {adults} + {children} under tens"
    - "Put us down for {children} child portions."
    - "we will be {adults} elders and {children} small ones"
    - "down to {adults} adults, flu's going round"
    - "{date} {venue} now {adults} adult covers"
    - "Is it a problem if {children} toddlers come to the {event}?"
    - "Amend it to {adults=two dozen} adults, please."
  plan_menu:
    - "We'd love {dish*} on the menu."
    - "{diet} {cuisine} {style}"
    - "send me some sample menus"
    - "Can the {dish} be made {diet}?"
    - "start with {-dish}, no wait, {dish}"
    - "absolutely no {-dish}, the groom hates it"
    - "half my family is {diet} and they will let you know about it"
    - "What {cuisine/diet} options (are there|have you got)?"
    - "Drop the {-dish} and serve {dish}."
    - "food must be strictly {diet}"
    - "could your chef copy {dish=my late mother's trifle}"
    - "{dish} done {style}, would that work"
    - "Please allow for {diet*} guests."
    - "thinking {cuisine/dish} tbh"
  hire_extras:
    - "We need {crew} for {hours}."
    - "{kit} {date} {hours}"
    - "do you provide anything besides food"
    - "Can you (bring|supply|lend us) {kit*}?"
    - "{crew} for {-hours}, no wait {hours}"
    - "we've got {-kit} already, just {kit}"
    - "turns out {venue} has no {kit} whatsoever"
    - "cost of {kit/crew}?"
    - "Send {crew*} to {venue} on {date}."
    - "no need of {-crew}, only {crew} required"
    - "How long can we keep the {kit}? Ideally {hours}."
    - "add {kit=something to keep soup warm}"
    - "{crew} {kit} {venue}"
    - "Book {crew=someone to carve} for {hours=the whole evening}."
remarks: ["a colleague recommended you", "I've never organised anything like this", "I'll have to run it past my partner",
  "the photos look delicious", "this is all quite stressful", "invitations have only just gone out"]

values:
  urgency: [urgent, dangerous, minor, hazardous, cosmetic, critical, routine, serious, unsafe, harmless]
  issue: [pothole, graffiti, fly tipping, broken streetlight, blocked drain, dog mess, fallen tree, litter, rats,
    abandoned car, loose paving, flooding, overgrown hedge, sinkhole, missing sign, smashed glass, open manhole,
    wasp nest, faded markings, water logging]
  bin: [recycling, garden waste, general, food waste, glass, paper, compost, plastics, landfill, cardboard]
  works: [loft conversion, extension, dropped kerb, garage, conservatory, fence, porch, solar panels, shed, dormer,
    driveway, balcony, annexe, carport, decking, shopfront, basement, boundary wall, heat pump, treehouse]
slots:
  issue:
    values: [issue]
    names: [issue, defect, nuisance]
    questions: ["What are you reporting?", "What's wrong there?", "Nature of the defect?"]
    continuations: ["A crew will see to the ___", "Defect: ___", "You reported ___"]
    answers: ["there's {issue*}"]
  street:
    values: [street]
    names: [street, road, road_name]
    questions: ["On which road?", "What street?", "Name of the road?"]
    continuations: ["The road is ___", "Street: ___", "It's along ___"]
    answers: ["halfway down {street}"]
  district:
    values: [district]
    names: [ward, neighbourhood, district]
    questions: ["Which ward?", "What part of town?", "Neighbourhood?"]
    continuations: ["The ward is ___", "District: ___", "It falls in the area of ___"]
    answers: ["over in {district}"]
  urgency:
    values: [urgency]
    names: [urgency, priority, risk]
    questions: ["How pressing is it?", "What priority?", "How risky is it?"]
    continuations: ["I've flagged it as ___", "Priority: ___", "You consider it ___"]
    answers: ["quite {urgency}"]
  bin:
    values: [bin]
    names: [bin_type, waste_stream, refuse_kind]
    questions: ["Which bin?", "What kind of rubbish?", "Waste stream?"]
    continuations: ["We'll empty the ___ bin", "Waste type: ___", "The truck takes ___"]
    answers: ["the {bin} one"]
  missed:
    values: [past_date]
    names: [missed_date, due_day, skipped_on]
    questions: ["When was it missed?", "What day was it due?", "Date we failed to come?"]
    continuations: ["We missed you ___", "It was due ___", "Skipped on: ___"]
    answers: ["should have been {missed}"]
  old:
    values: [street_address]
    names: [old_address, "address:from", previous_home]
    questions: ["Which address are you leaving?", "Where did you live before?", "Old address?"]
    continuations: ["You moved out of ___", "Former home: ___", "We'll stop billing ___"]
    answers: ["we were at {old}"]
  new:
    values: [street_address]
    names: [new_address, "address:to", next_home]
    questions: ["Where are you moving to?", "New address?", "Where should future bills go?"]
    continuations: ["You're moving into ___", "New home: ___", "Future bills go to ___"]
    answers: ["it'll be {new}"]
  adults:
    values: [small_number]
    names: [adults, occupants, over_18s]
    questions: ["How many adults live there?", "Number of over-18s?", "How many grown-ups?"]
    continuations: ["The home has ___ adults", "Occupants: ___", "Over-18s number ___"]
    answers: ["{adults} of us"]
  works:
    values: [works]
    names: [proposed_works, development, project]
    questions: ["What's being built?", "Which works are proposed?", "What is the project?"]
    continuations: ["Permission is sought for a ___", "Proposal: ___", "The plans show a ___"]
    answers: ["a small {works}"]
  height:
    values: [length]
    names: [height, elevation, max_height]
    questions: ["How tall?", "What height will it reach?", "Height of the structure?"]
    continuations: ["It stands ___ high", "Height: ___", "It rises to ___"]
    answers: ["{height} at most"]
intents:
  report:
    - "I want to report {issue} on {street}."
    - "{issue} {street} {district} {urgency}"
    - "who do i complain to"
    - "on {-street}, no wait, {street}"
    - "it's not {-issue}, it's {issue}"
    - "Is anyone fixing the {issue} in {district}?"
    - "nearly came off my bike, {urgency} {issue}"
    - "Too much {issue} is there in {street/district}"
    - "(Send|Get) a crew to {street/district}."
    - "{issue=swing hanging by one chain}, looks {urgency}"
    - "Mark it {urgency}."
    - "{district} is all {issue*}"
    - "When will {street} be (sorted|repaired)?"
    - "Please deal with the {issue}."
  missed_bin:
    - "Our {bin} wasn't collected {missed}."
    - "{bin} {street} {missed}"
    - "binmen never showed"
    - "{-missed}, no wait, {missed}"
    - "they took the {-bin} but left the {bin}"
    - "Why was {street/district} skipped?"
    - "Come back for the {bin*}."
    - "foxes are loving it, {bin} out since {missed}"
    - "Garbage van not came in {district}"
    - "(trash|rubbish) truck drove past {street} {missed}"
    - "Was there a round {missed}?"
    - "{bin=blue lid} bin still full"
    - "Please (empty|clear) the {bin} on {street}."
    - "{street} {district} no pickup"
  move_home:
    - "We're moving from {old} to {new}."
    - "{new} {adults} adults"
    - "change my council tax"
    - "to {-new}, no wait, {new}"
    - "{adults} adults, not {-adults}"
    - "I've (left|sold) {old}."
    - "still in boxes but we're at {new} now"
    - "We have shifted to {new} from {old}"
    - "Why am I still billed for {old}?"
    - "old {old} new {new}"
    - "Register {adults} voters at {new}."
    - "{new} replaces {old}"
    - "(got|collected) the keys to {new}"
    - "Is there a discount for {adults} occupants?"
  planning:
    - "Do I need permission for a {works}?"
    - "{works} {height} {district}"
    - "planning query"
    - "{-height}, no wait, {height}"
    - "We dropped the {-works}; it's only a {works}."
    - "I object to the {works} on {street}."
    - "Is {height} too (tall|high)?"
    - "next door, who never say hello, put up a {height} {works}"
    - "Show applications in {street/district}."
    - "I want construct {works} of {height}"
    - "rules on {works=a garden office}"
    - "Apply for {works*}."
    - "{street} {works} (approved|passed) yet?"
    - "What's the limit in {district}?"
remarks: ["what do I pay my taxes for", "your website is a maze", "I've lived here all my life",
  "can I stay anonymous?", "not your fault, I know", "my councillor never replies"]

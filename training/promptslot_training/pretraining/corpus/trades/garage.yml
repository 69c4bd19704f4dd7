values:
  work: [MOT, oil change, full service, wheel alignment, aircon regas, smog check, diagnostics, tune up, brake bleed,
    interim service, tyre rotation, coolant flush, respray, underseal, remap, winter check, dent removal, valet,
    emissions test, transmission flush]
  part: [clutch, alternator, brake pads, cambelt, battery, exhaust, radiator, wing mirror, spark plugs, starter motor,
    shocks, fuel pump, muffler, head gasket, wiper blades, turbo, wheel bearing, headlight, catalytic converter, bumper]
  sign: [grinding, squealing, overheating, stalling, pulling to the left, blue smoke, juddering, misfiring, knocking,
    losing power, burning smell, rattling, not starting, leaking oil, clicking, vibrating, cutting out, flat tyre,
    slipping out of gear, steaming]
  side: [front, rear, nearside, offside, front left, back right, driver's side, passenger side, rear left, front right]
  grade: [genuine, aftermarket, used, reconditioned, OEM, budget, premium, second hand, heavy duty, salvaged]
slots:
  car:
    values: [car]
    names: [vehicle, make_model, car]
    questions: ["What do you drive?", "Make and model?", "The customer's car"]
    continuations: ["The car is a ___", "Up on the ramp goes your ___", "Make and model: ___"]
    answers: ["(an old|it's a) {car}", "{year} {car}"]
  year:
    values: [year]
    names: [model_year, year, built]
    questions: ["What year is it?", "When was the car built?", "Model year"]
    continuations: ["It left the factory in ___", "The model year is ___", "First registered in ___"]
    answers: ["{year} i believe"]
  plate:
    values: [code]
    names: [registration, number_plate, license_tag]
    questions: ["What's the reg?", "Can you read me the plate?", "Registration mark"]
    continuations: ["The plate reads ___", "Registration: ___", "I'll run the tag ___"]
    answers: ["reg is {plate}"]
  work:
    values: [work]
    names: [job, service_type, work]
    questions: ["What's it coming in for?", "Which service does it need?", "Work requested"]
    continuations: ["The job card says ___", "We'll carry out the ___", "It's due for its ___"]
    answers: ["{work*} (ta|thanks)"]
  part:
    values: [part]
    names: [part, component, spare]
    questions: ["Which part?", "What component is it?", "The spare required"]
    continuations: ["The part is the ___", "I'll ask the supplier for the ___", "Component: ___"]
    answers: ["(new|the) {part}"]
  sign:
    values: [sign]
    names: [symptom, trouble, complaint]
    questions: ["What is the car doing?", "What have you noticed?", "Symptom reported by the driver"]
    continuations: ["The symptom is ___", "You've noticed it ___", "The driver complains of ___"]
    answers: ["sort of {sign}"]
  side:
    values: [side]
    names: [position, side, corner]
    questions: ["Which side of the car?", "At which corner?", "Position on the vehicle"]
    continuations: ["It sits at the ___ of the car", "The side is ___", "Fitting position: ___"]
    answers: ["the {side} one"]
  grade:
    values: [grade]
    names: [part_grade, quality, condition]
    questions: ["What grade of part?", "Which quality would you like fitted?", "Condition of the spare"]
    continuations: ["The quality will be ___", "Grade: ___", "We'll source a ___ one"]
    answers: ["{grade} is fine"]
  drop:
    values: [time]
    names: [drop_off_time, "time:in", arrival]
    questions: ["What time will you leave it with us?", "When are you bringing it in?", "Drop-off time"]
    continuations: ["You hand over the keys at ___", "The car comes in at ___", "Drop-off is at ___"]
    answers: ["can be there for {drop}"]
  collect:
    values: [time]
    names: [collection_time, "time:out", ready_by]
    questions: ["What time do you need it back?", "When will you fetch it?", "Pick-up time"]
    continuations: ["It'll be ready at ___", "You drive it away at ___", "Collection is at ___"]
    answers: ["by {collect} latest"]
  stranded:
    values: [street, landmark, station]
    names: [breakdown_location, "place:from", stuck_at]
    questions: ["Where are you stuck?", "Where is the car right now?", "Site of the breakdown"]
    continuations: ["You've broken down at ___", "The truck will find you at ___", "We tow it away from ___"]
    answers: ["pulled over by {stranded}"]
  tow_to:
    values: [street, street_address, district]
    names: [tow_destination, "place:to", deliver_to]
    questions: ["Where should we tow it?", "Where do you want it taken?", "End of the tow"]
    continuations: ["We'll tow it to ___", "It gets unloaded at ___", "The recovery ends at ___"]
    answers: ["back to {tow_to}"]
intents:
  book_service:
    - "Book my {car} in for a {work}."
    - "{plate} {work} in {drop} out {collect}"
    - "can i bring the car in"
    - "dropping it at {-drop}, no wait, {drop}"
    - "Leave the {-work} for now and just do the {work}."
    - "If I leave it at {drop}, can I have it back by {collect}?"
    - "got a long drive to the in-laws coming so {work*} pls"
    - "{year} {car} {work} price"
    - "Need it ready for {collect}; I'll (be there|arrive) at {drop}."
    - "Is {plate} (due|overdue) its {work}?"
    - "want to give my {car} for {work}, will collect {collect}"
    - "Please give it {work=a general once over}."
    - "keys thru the letterbox {drop} ok? its the {car/plate}"
    - "Schedule {work*} for {plate/car}."
  describe_problem:
    - "My {car} keeps {sign=jumping at the lights}."
    - "{side} {part} {sign}"
    - "something doesn't feel right"
    - "noise is from the {-side}, no wait, {side}"
    - "There's no {-sign}, only {sign}."
    - "Could the {part} cause {sign}?"
    - "brother in law reckons its the {part} but he's wrong about everything"
    - "{car} {year} {sign} (on hills|when cold)"
    - "I've noticed {sign*} since hitting a pothole."
    - "Is it (safe|ok) to drive with {sign}?"
    - "my auto makes {sign=noise like a bird} at {side}"
    - "Have a look at the {side} {part} on {plate}."
    - "u did the {part} and now its {sign}"
    - "Do {year} models have trouble with the {part}?"
  order_part:
    - "I need a {grade} {part} for a {year} {car}."
    - "{car} {side} {part} {grade}"
    - "do you sell spares"
    - "its a {-year}, no wait, {year}"
    - "Nothing {-grade}, please; I want {grade}."
    - "(Have you got|Do you stock) {part*}?"
    - "some muppet took my {side} {part} off in the car park, need another"
    - "Which {part} fits {plate/car}?"
    - "Order {part=the little clip for the bonnet}."
    - "hw much {grade} {part}"
    - "{grade} spares are available for {car}?"
    - "Get me the {side} one, {grade} if (possible|you can)."
    - "{plate} {part} eta"
    - "Please source {part*} for my {car}."
  request_tow:
    - "I've broken down (at|near) {stranded}."
    - "tow {stranded} to {tow_to} {car}"
    - "stuck, please send someone"
    - "im on {-stranded}, no wait, sign says {stranded}"
    - "Don't take it to {-tow_to}, take it to {tow_to}."
    - "Can you get a {car} to {tow_to} from {stranded}?"
    - "kids screaming, phone dying, car's {sign} outside {stranded}"
    - "{plate} {sign} {stranded}"
    - "Recover it to {tow_to=my own driveway}, please."
    - "vehicle is stopped opposite {stranded}, send crane"
    - "We're at {stranded=the layby after junction 9} with the hazards on."
    - "how much 4 a tow to {tow_to}"
    - "Look for a {car}, plate {plate}."
    - "It started {sign} and I (coasted|rolled) as far as {stranded}."
remarks:
  - "I know nothing about engines"
  - "excuse the crumbs on the seats"
  - "she's never let me down before"
  - "please ring before you spend anything"
  - "is there somewhere to wait?"
  - "the dealer wanted a fortune"

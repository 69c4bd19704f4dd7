values:
  fixture: [boiler, tap, toilet, radiator, gutter, fuse box, skylight, shower, door handle, ceiling, socket, sink, fence,
    extractor fan, banister, faucet, geyser, skirting board, window frame, garbage disposal, chimney, worktop]
  fault: [leaking, blocked, cracked, loose, sparking, jammed, dripping, mouldy, rotten, buzzing, coming off the wall,
    stone cold, sagging, rusted through, clogged, wobbly, overflowing, making a banging noise, warped, dead]
  trade: [plumber, electrician, roofer, joiner, locksmith, glazier, plasterer, handyman, gas engineer, tiler, sparky,
    carpenter, bricklayer, decorator, mason, drain specialist, chimney sweep, welder, floor fitter, damp surveyor]
  urgency: [urgent, asap, routine, immediately, low priority, emergency, whenever, right away, no rush, urgently]
slots:
  fixture:
    values: [fixture, appliance]
    names: [fixture, broken_item, object]
    questions: ["What needs attention?", "Which thing is playing up?", "The fitting to be worked on"]
    continuations: ["We'll take a look at the ___", "The job concerns your ___", "Item to repair: ___"]
    answers: ["(it's|just) the {fixture}", "the {room} {fixture}"]
  fault:
    values: [fault]
    names: [fault, problem, defect]
    questions: ["What's wrong with it?", "How is it misbehaving?", "Description of the defect"]
    continuations: ["The trouble is that it's ___", "Reported fault: ___", "I'll note it down as being ___"]
    answers: ["(it's|seems to be) {fault}"]
  room:
    values: [room]
    names: [room, place_in_house, area]
    questions: ["Which room?", "Whereabouts in the house?", "Room affected"]
    continuations: ["The room is the ___", "Please clear some space in the ___", "Dust sheets go down in the ___"]
    answers: ["in (the|our) {room}"]
  trade:
    values: [trade]
    names: [trade, tradesperson_type, profession]
    questions: ["What kind of tradesperson?", "Which trade do you need?", "Profession required"]
    continuations: ["I'll find you a qualified ___", "The trade is ___", "This is a job for a ___"]
    answers: ["a {trade} i (think|guess)"]
  urgency:
    values: [urgency]
    names: [urgency, priority, severity]
    questions: ["How pressing is it?", "Can it wait?", "Priority of the call-out"]
    continuations: ["I'll flag the job as ___", "Priority: ___", "The level of urgency is ___"]
    answers: ["i'd say {urgency}"]
  earliest:
    values: [time]
    names: [earliest_time, "time:from", window_start]
    questions: ["From what time is someone in?", "What's the earliest we can knock?", "Start of the arrival window"]
    continuations: ["We won't come before ___", "You're home from ___", "The window opens at ___"]
    answers: ["any time after {earliest}", "{earliest} till {latest}"]
  latest:
    values: [time]
    names: [latest_time, "time:until", window_end]
    questions: ["Until what time are you in?", "By when must we be gone?", "End of the arrival window"]
    continuations: ["We'll be done by ___", "You're home until ___", "The window closes at ___"]
    answers: ["i leave at {latest}"]
  date:
    values: [date]
    names: [callout_date, day, visit_day]
    questions: ["What day should the van come?", "Which date is easiest?", "Day of the call-out"]
    continuations: ["The van is booked for the day of ___", "Call-out date: ___", "The day to expect us is ___"]
    answers: ["let's (do|try) {date}"]
  old_material:
    values: [material]
    names: [existing_material, "material:old", current_material]
    questions: ["What's it made of now?", "Which material is coming out?", "Material being replaced"]
    continuations: ["We'll rip out the ___", "At present it's made of ___", "The old material is ___"]
    answers: ["some (tatty|ancient) {old_material}"]
  new_material:
    values: [material]
    names: [new_material, "material:new", replacement_material]
    questions: ["What should the new one be made of?", "Which material is going in?", "Replacement material"]
    continuations: ["We'll redo it in ___", "The replacement will be made of ___", "The new material is ___"]
    answers: ["{new_material} instead of {old_material}"]
  worker:
    values: [first_name, person]
    names: [technician_name, worker, fitter]
    questions: ["Who did the work?", "What was the fitter called?", "Name of the person we sent"]
    continuations: ["The work was done by ___", "I'll have a word with ___", "The fitter's name is ___"]
    answers: ["(badge|van) said {worker}"]
  job:
    values: [code, digits]
    names: [job_number, ticket, reference]
    questions: ["Got the job number?", "What reference is on the sheet?", "Ticket ID"]
    continuations: ["Opening job ___", "The reference is ___", "It was logged under ___"]
    answers: ["sheet says {job}"]
intents:
  report_fault:
    - "The {fixture} in the {room} is {fault}."
    - "{room} {fixture} {fault} {urgency}"
    - "help something's broken"
    - "its the {-fixture}, no wait, the {fixture} next to it"
    - "It isn't {-fault}, it's {fault}."
    - "got back from my nan's and the {fixture} was {fault}, (great|typical)"
    - "Why would a {fixture} be {fault=whistling all night}?"
    - "Please log this as {urgency}: {fault} {fixture}."
    - "sir {fixture} is {fault} since morning, send {trade} {urgency}"
    - "{fixture*} all need looking at"
    - "somethings {fault} in the {room} cant tell what"
    - "Our {fixture=little valve under the tank} has gone {fault}."
    - "Is it (dangerous|safe) if the {fixture} is {fault}?"
    - "I'd like to report a problem in the {room/fixture}."
  book_callout:
    - "Send a {trade} {date} between {earliest} and {latest}."
    - "{trade} {urgency} {date}"
    - "can somebody come out"
    - "after {-earliest}, no wait, after {earliest}, forgot the school run"
    - "I don't need a {-trade}, just a {trade}."
    - "I'm out from {latest}, so it has to be before then."
    - "(Have you got|Is there) a {trade} free {date}?"
    - "wfh {date} {earliest}-{latest} if ur bloke can do the {fixture}"
    - "Book a visit for job {job}, no earlier than {earliest}."
    - "need {trade=someone who does sash windows} {urgency}"
    - "must be finished by {latest} but can start {earliest}"
    - "the baby naps till {earliest} so pls dont ring the bell before"
    - "I want that {trade} comes for {fixture} on {date}"
    - "{urgency}, (really|honestly), {date} would be good"
  get_quote:
    - "How much to replace a {old_material} {fixture} with {new_material}?"
    - "quote {new_material} {fixture} {room}"
    - "are estimates free"
    - "price it in {-new_material}, no wait, {new_material}"
    - "Anything but {-new_material}; I was thinking {new_material}."
    - "We want {new_material} where the {old_material} is now."
    - "previous owners put {old_material} all over the {room}, god knows why, cost to strip it?"
    - "What does a {trade} charge (per hour|for a day)?"
    - "{old_material} to {new_material} ballpark"
    - "Please (cost|price) up {fixture*}."
    - "Kindly tell rate for {trade} to fit {fixture}."
    - "wot wud {new_material=reclaimed oak} set me back"
    - "Give me an estimate for redoing the {room} in {new_material}."
    - "{fixture} out, {new_material} one in, how much"
  complain:
    - "{worker} fixed the {fixture} and it's {fault} again."
    - "job {job} {worker} not happy"
    - "I wish to make a complaint."
    - "it was {-worker}, no wait, {worker} who came"
    - "No issue with {-worker}, it's {worker} who made the mess."
    - "Your {trade} left the {room} in a (state|shambles)."
    - "Is {job} still under guarantee?"
    - "paid good money and the {fixture} is {fault=worse than before}"
    - "Please reopen ticket {job}."
    - "{trade} {worker} never showed up smh"
    - "nice lad {worker}, loved my biscuits, but he never touched the {fixture}"
    - "still {fault}!! ref {job}"
    - "Who signed off the {room} {fixture}?"
    - "The work of mister {worker} is not good, (again|now) {fault}"
remarks:
  - "I did try watching a video about it"
  - "the house is older than it looks"
  - "do they take their boots off?"
  - "my landlord is useless"
  - "let me grab a torch"
  - "I'll have the tea ready"

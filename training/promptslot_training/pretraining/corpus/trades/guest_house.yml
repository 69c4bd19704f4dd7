values:
  roomtype: [single, double, twin, family room, king ensuite, attic room, garden suite, triple, annexe, studio,
    four poster, ground floor double, deluxe AC room, dorm bed, coach house, queen, small double, loft, cottage, suite]
  breakfast: [full English, porridge, kippers, poached eggs, masala dosa, pancakes, granola, eggs Benedict, toast,
    aloo paratha, bacon roll, fruit salad, croissants, veggie fry up, French toast, omelette, waffles, poha, kedgeree,
    smoked salmon bagel]
  fixture: [shower, radiator, kettle, bedside lamp, window, door lock, toilet, hairdryer, telly, ceiling fan, geyser,
    mattress, blind, wifi, sink, smoke alarm, safe, mini fridge, towel rail, air con]
  fault: [leaking, stuck, broken, freezing, noisy, blocked, flickering, dripping, dead, loose, smelly, cracked, jammed,
    lumpy, beeping, rattling, dirty, wobbly, scalding, missing]
  whose: [my, our, my parents', my sister's, his, her, their, my colleague's, the kids', my friend's]
slots:
  roomtype:
    values: [roomtype]
    names: [room_type, room_category, lodging]
    questions: ["What kind of room would you like?", "Which type of room?", "Single, double or something else?"]
    continuations: ["I'll make up the ___ for you", "The room category is ___", "You'll sleep in our ___"]
    answers: ["the {roomtype} sounds lovely"]
  check_in:
    values: [date]
    names: [check_in, arrival, "date:in"]
    questions: ["When may we expect you?", "Check-in date?", "Which day do you arrive?"]
    continuations: ["You check in ___", "Your key will be ready ___", "The stay begins ___"]
    answers: ["{check_in} till {check_out}"]
  check_out:
    values: [date]
    names: [check_out, departure, "date:out"]
    questions: ["When will you be leaving us?", "Check-out date?", "Until which day?"]
    continuations: ["You check out ___", "We'll wave you off ___", "The stay finishes ___"]
    answers: ["(until|through) {check_out}"]
  guest:
    values: [person, last_name]
    names: [guest_name, lead_guest, booked_by]
    questions: ["Whose name goes in the book?", "Who will be staying?", "And you are?"]
    continuations: ["The lead guest is ___", "I've written ___ in the register", "We look forward to hosting ___"]
    answers: ["the name's {guest}"]
  budget:
    values: [money]
    names: [max_rate, budget, nightly_limit]
    questions: ["What's the most you'd pay a night?", "Your budget?", "Up to what rate?"]
    continuations: ["I'll keep it under ___", "Your nightly limit is ___", "You can spend up to ___"]
    answers: ["{budget} tops"]
  breakfast:
    values: [breakfast]
    names: [breakfast, morning_dish, meal]
    questions: ["What would you like for breakfast?", "What shall I cook you?", "Which dish from the morning menu?"]
    continuations: ["I'll cook you ___", "Your breakfast is ___", "On your plate there'll be ___"]
    answers: ["ooh, {breakfast}", "{breakfast} and {drink}"]
  drink:
    values: [drink]
    names: [drink, beverage, to_drink]
    questions: ["And to drink?", "What shall I pour you?", "Which beverage?"]
    continuations: ["I'll pour you ___", "You're drinking ___", "The beverage is ___"]
    answers: ["{drink} would be grand"]
  allergy:
    values: [ingredient]
    names: [allergy, intolerance, cannot_eat]
    questions: ["Anything you can't eat?", "Do you have an allergy?", "What must the kitchen leave out?"]
    continuations: ["The kitchen will leave out ___", "You can't eat ___", "Allergy noted: ___"]
    answers: ["{allergy} disagrees with me"]
  time:
    values: [time]
    names: [time, serving_time, hour]
    questions: ["What time suits?", "At what o'clock?", "For what time shall I note it?"]
    continuations: ["I'll note the time as ___", "See you downstairs at ___", "We'll be ready at ___"]
    answers: ["{time} or thereabouts"]
  room_no:
    values: [small_number]
    names: [room_number, room_no, key_number]
    questions: ["Which room number?", "What number is on your key?", "Which door is it?"]
    continuations: ["That's room number ___", "The key fob says ___", "I'll knock at number ___"]
    answers: ["we're in {room_no}"]
  fixture:
    values: [fixture]
    names: [faulty_item, fixture, equipment]
    questions: ["What needs looking at?", "Which thing is playing up?", "What should we mend?"]
    continuations: ["We'll come and see to the ___", "The faulty item is the ___", "Sorry about the ___"]
    answers: ["it's the {fixture}"]
  fault:
    values: [fault]
    names: [fault, condition, defect]
    questions: ["What's wrong with it?", "What state is it in?", "How is it misbehaving?"]
    continuations: ["The trouble is that it's ___", "You describe it as ___", "Nature of the fault: ___"]
    answers: ["it's (a bit|completely) {fault}"]
  whose:
    values: [whose]
    names: [owner, whose, possessive]
    questions: ["Whose room is it?", "Whose stay do you mean?", "Is it yours or someone else's?"]
    continuations: ["This concerns ___ room", "We're talking about ___ stay", "Whose it is: ___"]
    answers: ["{whose} room"]
intents:
  reserve_room:
    - "Have you a {roomtype} from {check_in} to {check_out}?"
    - "{roomtype} {check_in} {guest}"
    - "any vacancies"
    - "arriving {-check_in}, no wait, {check_in}"
    - "a {roomtype} please, definitely not a {-roomtype}, he snores"
    - "anything (under|below) {budget} for {check_in}"
    - "This is {guest}; we should like the {roomtype} until {check_out}."
    - "walking the coast path and my feet have given up, bed for {check_in}? {budget} max"
    - "out {check_out} in {check_in}"
    - "Require one {roomtype}, tariff within {budget}, name {guest}."
    - "could we have {roomtype=the one with the sloping ceiling} again"
    - "(Pencil|Put) {guest} in for {check_in}."
    - "i like to rent room since {check_in} until {check_out}"
    - "{budget} a night, {roomtype}, doable?"
  order_breakfast:
    - "{breakfast} and {drink} at {time}, please."
    - "rm {room_no} {breakfast} {time}"
    - "what's for brekkie"
    - "I'll have {-breakfast}, no wait, {breakfast}"
    - "no {-drink} for me, just {drink}"
    - "Is there any {allergy} in the {breakfast}? I'm allergic."
    - "we've an early ferry so could number {room_no} eat at {time}"
    - "{breakfast*} for room {room_no}, hold the {allergy}"
    - "just {drink/breakfast} (thanks|for me)"
    - "Send {drink} up to {room_no} at {time}."
    - "i cannot eat {allergy*}, what you have"
    - "any chance of {breakfast=two soft eggs with soldiers}"
    - "{time} {drink} {breakfast} no {allergy}"
    - "(still dreaming about|loved) the {-breakfast} but I'll try {breakfast}"
  report_fault:
    - "The {fixture} in {whose} room is {fault}."
    - "{fixture} {fault} room {room_no}"
    - "sorry to bother you but something's not right upstairs"
    - "room {-room_no}, no wait, {room_no}"
    - "the {-fixture} is fine now, it's the {fixture}"
    - "Could someone look at {whose} {fixture} (around|before) {time}?"
    - "{fault} {fixture} in number {room_no}"
    - "don't like to moan, we're having a super time, but the {fixture} is {fault}"
    - "{fixture} is {fault=not working only}, send someone"
    - "is the {fixture} meant to be {fault}"
    - "{whose} {fixture} keeps {fault=making a noise like a goose}"
    - "Please fix the {fixture*} in {room_no}."
    - "everything in {whose} bathroom is {fault}"
    - "(yo|hiya) {room_no} here, {fixture}'s {fault}"
  extend_stay:
    - "We'd love to stay on until {check_out}."
    - "extend {whose} booking to {check_out}"
    - "we don't want to go home"
    - "leaving {-check_out}, no wait, {check_out}"
    - "{-time} is too early to be out, can we say {time}"
    - "{guest} room {room_no} late checkout {time}"
    - "Can {whose} room be kept till {time/check_out}?"
    - "car's in the garage so you're stuck with us till {check_out}"
    - "Is number {room_no} (free|available) through {check_out}?"
    - "Kindly prolong the stay of {guest} upto {check_out}."
    - "change {whose} departure to {check_out} {time}"
    - "{guest} here, hanging on till {check_out=the end of the festival}"
    - "ok if we leave bags in {room_no} til {time}"
    - "(Move|Put) {whose} checkout back, please."
remarks:
  - "what a pretty garden you have"
  - "is the cat allowed indoors?"
  - "slept like a log"
  - "found you in an old guidebook"
  - "let me ask the other half"
  - "those stairs are steep aren't they"

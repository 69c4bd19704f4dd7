values:
  plate: [AB12 CDE, KA 05 MN 4821, 7XYZ123, LR68 TWP, B-MW 2041, YK19 OOF, DL3C AB 1190, 191-D-4420, GHT 5521, SN07 KLM,
    1ABC 234, MH12QX7765, wv21 hzd, P456 RST, CA 882-104, FE70 UUB, JKL-9087, bd51smr, ZH 44102, 8TRW550]
  bay: [covered, disabled, EV charging, parent and child, underground, valet, motorcycle, long stay, on-street, rooftop,
    extra wide, secure, open air, short stay, gated, overnight, loading, park and ride, indoor, two wheeler]
  rank: [nearest, cheapest, closest, safest, emptiest, free, best lit, nearby, biggest, quietest]
  permit: [resident, visitor, business, carer, trade, student, staff, annual, contractor, commuter, market trader]
  excuse: [the machine was broken, the sign was hidden, I had already paid, my ticket blew over, the car broke down,
    I was unloading, the app crashed, a medical emergency, the lines were faded, my badge was displayed, snow covered it,
    the car was stolen, I mistyped the plate, the barrier was stuck, I'd sold the car, my appointment overran,
    nobody told residents, the meter ate my coins, I never left the car, police told me to]
slots:
  plate:
    values: [plate]
    names: [registration, license_plate, vrm]
    questions: ["What's the registration?", "Licence plate to be covered?", "Which plate should be on it?"]
    continuations: ["The plate covered is ___", "Wardens will see the registration ___", "It now applies to vehicle ___"]
    answers: ["reg is {plate}"]
  old_plate:
    values: [plate]
    names: [previous_plate, old_registration, "plate:old"]
    questions: ["Which plate comes off?", "What was the previous registration?", "The old car's number?"]
    continuations: ["I'll remove the plate ___", "The former registration was ___", "No longer covered: ___"]
    answers: ["used to be {old_plate}"]
  bay:
    values: [bay]
    names: [space_type, bay_kind, parking_type]
    questions: ["What kind of space?", "Which type of bay do you need?", "Any special sort of parking?"]
    continuations: ["I'll look for ___ bays", "The type of space is ___", "You need ___ parking"]
    answers: ["{bay} ideally"]
  rank:
    values: [rank]
    names: [sort_order, preference, criterion]
    questions: ["How shall I sort the car parks?", "What counts most, price or distance?", "Which should come top?"]
    continuations: ["I'll list the ___ first", "You prefer whichever is ___", "Ordering by: ___"]
    answers: ["just the {rank}"]
  landmark:
    values: [landmark, venue_name]
    names: [point_of_interest, venue, near_place]
    questions: ["Which attraction or venue?", "What place are you visiting?", "Near which landmark?"]
    continuations: ["It's a short walk to ___", "The venue is ___", "The landmark you're visiting is ___"]
    answers: ["we're off to {landmark}"]
  street:
    values: [street]
    names: [street, road, street_name]
    questions: ["On which street?", "What's the road called?", "Which road is the car on?"]
    continuations: ["The street is ___", "The road sign says ___", "That's kerbside on ___"]
    answers: ["halfway down {street}"]
  postcode:
    values: [postcode]
    names: [postcode, zip_code, pin_code]
    questions: ["Do you have a postcode?", "Which ZIP?", "What postal code is that?"]
    continuations: ["The postcode is ___", "Searching ZIP ___", "That falls in postal code ___"]
    answers: ["try {postcode}"]
  zone:
    values: [digits]
    names: [location_code, zone_number, meter_id]
    questions: ["What's the number on the sign?", "Which zone code?", "Meter number?"]
    continuations: ["You're parked in zone ___", "The location code is ___", "Paying at meter ___"]
    answers: ["sign says {zone}"]
  span:
    values: [duration]
    names: [duration, session_length, paid_time]
    questions: ["How long are you parking?", "How much time shall I buy?", "For what length of time?"]
    continuations: ["You're covered for ___", "The session lasts ___", "I'll buy you ___"]
    answers: ["{span} to be safe"]
  until:
    values: [time]
    names: [end_time, expiry, until]
    questions: ["Until what time?", "When will you be back at the car?", "When should it expire?"]
    continuations: ["Your session expires at ___", "Be back by ___", "You're paid up until ___"]
    answers: ["back by {until}"]
  permit:
    values: [permit]
    names: [permit_type, pass, permit_kind]
    questions: ["Which permit?", "What sort of pass is it?", "Which permit scheme are you under?"]
    continuations: ["It's a ___ permit", "The pass type is ___", "You fall under the ___ scheme"]
    answers: ["the {permit} kind"]
  notice:
    values: [code]
    names: [pcn, citation_number, notice_id]
    questions: ["What's the penalty notice number?", "Citation number?", "Which ticket are you contesting?"]
    continuations: ["You're contesting notice ___", "The citation number is ___", "I've put PCN ___ on hold"]
    answers: ["top corner says {notice}"]
  fine:
    values: [money]
    names: [fine, penalty_amount, charge]
    questions: ["How much is the fine?", "What were you charged?", "What sum do they demand?"]
    continuations: ["The penalty is ___", "You were fined ___", "The sum in dispute is ___"]
    answers: ["{fine}, daylight robbery"]
  excuse:
    values: [excuse]
    names: [grounds, appeal_reason, explanation]
    questions: ["On what grounds?", "Why is the fine unfair?", "What's your side of it?"]
    continuations: ["Your grounds are that ___", "The reason for appeal is ___", "I'll tell the council ___"]
    answers: ["(because|well) {excuse}"]
intents:
  find_space:
    - "Find the {rank} car park to {landmark/street/postcode}."
    - "{bay} parking {postcode/street}"
    - "been round the block forever, where can i stop"
    - "near {-landmark}, no wait, {landmark}"
    - "not {-bay}, the car won't like it, {bay} please"
    - "Where can I leave the car for {span} around {street/landmark}?"
    - "{rank} {bay} spot"
    - "taking nan to {landmark} and she can't walk far so {rank=closest} you've got"
    - "any {bay} bays (on|off) {street} open till {until}"
    - "{street} {postcode} {span}"
    - "I need a {bay} space until {until}."
    - "where is parking place {rank} from {landmark}"
    - "(lots|garages) by {landmark/postcode}, {bay*}"
    - "somewhere {rank=that won't cost a kidney}"
  pay_session:
    - "Pay for {span} in zone {zone}."
    - "{zone} {plate} {span}"
    - "meter's about to run out"
    - "{-span}, no wait, give me {span}"
    - "I'm not in {-plate} today, I'm in {plate}"
    - "top me up (till|to) {until}"
    - "dentist is running behind, add {span} on {plate}"
    - "Can I park on {street} until {until}? Location {zone}."
    - "{plate} until {until}"
    - "Start a session for {plate} at {zone/street}."
    - "i put car in {street}, want pay {span}"
    - "stick {span=another half hour} on it"
    - "what's the charge for {span} at meter {zone}"
    - "(Keep|Leave) it running until {until=the shops shut}."
  manage_permit:
    - "Transfer my {permit} permit from {old_plate} to {plate}."
    - "{permit} permit {street} {plate}"
    - "how do permits work"
    - "new reg {-plate}, no wait, {plate}"
    - "I need a {permit} pass, not a {-permit} one"
    - "{plate} replaces {old_plate}"
    - "scrapped {old_plate} at last, poor thing, take it off"
    - "Is {street/postcode} covered by a {permit} permit?"
    - "just moved to {street}, {postcode}, car is {plate}"
    - "old {old_plate} new {plate}"
    - "(Renew|Issue) the {permit} pass for {span}."
    - "garage lent me {plate} while {old_plate} is being fixed"
    - "kindly issue {permit} sticker for vehicle no {plate}"
    - "can i get {span} of {permit} parking"
  appeal_fine:
    - "I wish to contest notice {notice} because {excuse}."
    - "appeal {notice} {plate} {fine}"
    - "this ticket is a joke"
    - "it's for {-fine}, no wait, it's gone up to {fine}"
    - "I'm not claiming {-excuse}; my point is {excuse}"
    - "{fine} for stopping on {street}?! {excuse}"
    - "Can you cancel the fine on {plate/notice}?"
    - "never had a ticket in my life and {excuse}, so no I won't pay {fine}"
    - "challan {notice} is wrongly issued, {excuse}"
    - "got done on {street} (even though|but) {excuse}"
    - "{excuse=my wife had gone into labour}, please waive it"
    - "Does it count if {excuse}?"
    - "{plate} ticketed {street}, disputing"
    - "(Drop|Refund) the {fine} penalty."
remarks:
  - "someone's beeping at me"
  - "I should've taken the bus"
  - "nobody carries change any more"
  - "reversing was never my strong point"
  - "hang on I'll go and look"
  - "this town gets busier all the time"

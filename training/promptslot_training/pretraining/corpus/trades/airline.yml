values:
  cabin: [economy, premium economy, business, first class, coach, basic economy, club, main cabin, biz class]
  carrier: [Lufthansa, IndiGo, easyJet, Qantas, Air Canada, KLM, Emirates, Aer Lingus, JetBlue, Wizz Air, Finnair,
    Kenya Airways, Cathay Pacific, TAP, Air New Zealand, Ryanair, Alaska, Turkish Airlines, LATAM, Vueling, ANA]
  flight: [BA117, LH 400, 6E 2134, QF9, AC851, KL1008, EK 29, EI105, FR8342, AY5, CX 251, TK1980, NZ2, UA 88, AI131,
    VS3, DL 4410, SQ322, AF 1681, WN 906]
  luggage: [suitcase, golf bag, ski bag, cello, pushchair, holdall, surfboard, duffel, bike box, car seat, rucksack,
    garment bag, trolley bag, folding wheelchair, guitar case, cardboard carton, dive gear, stroller, trunk, pram]
  rank: [cheapest, earliest, latest, quickest, nonstop, direct, refundable, overnight, shortest, flexible]
slots:
  origin:
    values: [city, airport]
    names: [origin, departure_airport, "place:from"]
    questions: ["Where are you flying from?", "Which airport do you leave from?", "Where do you take off?"]
    continuations: ["You take off from ___", "The point of departure is ___", "Searching flights out of ___"]
    answers: ["(out of|from) {origin}", "{origin}, going to {destination}"]
  destination:
    values: [city, airport]
    names: [destination, arrival_airport, "place:to"]
    questions: ["Where would you like to fly?", "Where does the flight land?", "And where are you headed?"]
    continuations: ["You will land in ___", "The flight is bound for ___", "___ is where you're heading"]
    answers: ["into {destination}", "{origin} to {destination}"]
  outbound:
    values: [date]
    names: [departure_date, outbound_day, "date:out"]
    questions: ["What day do you fly out?", "Date of the outbound flight?", "When does the trip begin?"]
    continuations: ["You fly out ___", "The outbound leg is on ___", "Departure date: ___"]
    answers: ["leaving {outbound}", "{outbound}, back {inbound}"]
  inbound:
    values: [date]
    names: [return_date, inbound_day, "date:back"]
    questions: ["When do you fly home?", "Date of the return flight?", "And coming back on which day?"]
    continuations: ["You fly home ___", "The return leg is on ___", "Your trip ends ___"]
    answers: ["home by {inbound}", "{inbound}, since {-inbound} is too soon"]
  cabin:
    values: [cabin]
    names: [cabin, travel_class, fare_class]
    questions: ["Which cabin?", "What class will you travel in?", "Which class of service should I price?"]
    continuations: ["You'll be seated in the ___ cabin", "The class of travel is ___", "Showing fares in ___ class"]
    answers: ["{cabin} (will do|obviously)"]
  carrier:
    values: [carrier]
    names: [airline, carrier, "airline:wanted"]
    questions: ["Which airline?", "Who are you flying with?", "Do you have a favourite carrier?"]
    continuations: ["The flight is operated by ___", "You are flying with ___", "The chosen airline is ___"]
    answers: ["my miles are with {carrier}"]
  shunned:
    values: [carrier]
    names: [excluded_airline, blocked_carrier, "airline:without"]
    questions: ["Any airline to leave out?", "Who won't you fly with?", "Which carriers should I hide?"]
    continuations: ["I'll hide flights run by ___", "You refuse to fly ___", "The excluded carrier is ___"]
    answers: ["never {shunned} again", "drop {shunned*}"]
  rank:
    values: [rank]
    names: [flight_preference, sort_by, filter]
    questions: ["What matters most in a flight?", "How should I rank them?", "What sort of flight do you prefer?"]
    continuations: ["I'll show ___ flights first", "You want the ___ option", "Results are filtered to ___"]
    answers: ["whatever's {rank}"]
  flight:
    values: [flight]
    names: [flight_number, flight_no, flight_code]
    questions: ["What's the flight number?", "Which flight are you on?", "Which flight shall I track?"]
    continuations: ["Tracking flight ___", "The flight number is ___", "You are on flight ___"]
    answers: ["(board|app) says {flight}"]
  pnr:
    values: [code]
    names: [pnr, record_locator, booking_ref]
    questions: ["What is your booking reference?", "Could you read me the locator?", "PNR, please?"]
    continuations: ["Opening reservation ___", "The record locator is ___", "Your confirmation code reads ___"]
    answers: ["the email has {pnr}"]
  luggage:
    values: [luggage]
    names: [baggage_type, luggage_item, piece]
    questions: ["What kind of baggage is it?", "What goes in the hold?", "What sort of item are you checking?"]
    continuations: ["The checked item is a ___", "We'll tag your ___", "Type of baggage: ___"]
    answers: ["it's a {colour} {luggage}", "{luggage*}"]
  weight:
    values: [weight]
    names: [bag_weight, weight, allowance]
    questions: ["How heavy is it?", "What does it weigh?", "How much weight do you need?"]
    continuations: ["The bag weighs ___", "I'll add an allowance of ___", "On the scales it comes to ___"]
    answers: ["(roughly|just under) {weight}"]
  colour:
    values: [colour]
    names: [bag_colour, color, shade]
    questions: ["What colour is it?", "Which color should the handlers look for?", "Colour of the bag?"]
    continuations: ["Its colour is ___", "The handlers will look for a ___ one", "The bag is ___ in color"]
    answers: ["sort of {colour}"]
  brand:
    values: [brand]
    names: [bag_brand, make, manufacturer]
    questions: ["What make is the bag?", "Is there a brand on it?", "Who manufactured it?"]
    continuations: ["The bag is made by ___", "The logo on it says ___", "Its brand is ___"]
    answers: ["a {brand} i think"]
intents:
  search_flights:
    - "Price up {origin} to {destination} in {cabin}, out {outbound} and home {inbound}."
    - "{origin} {destination} {outbound} {rank}"
    - "what's the {rank} way of getting to {destination} (by air|on a plane|)"
    - "need a holiday, get me on a plane"
    - "fly me to {-destination}, no wait, {destination}"
    - "{destination} is the goal, (setting off|starting) from {origin}"
    - "anything to {destination} as long as it isn't {shunned}"
    - "Kindly advise {carrier} fares ex {origin} for {outbound}."
    - "my niece is graduating so I must reach {destination}, can't leave {-outbound} but {outbound} works"
    - "{cabin} {carrier} {destination} rtn {inbound}"
    - "coming back {inbound}, going {outbound=the day after Diwali}, (skip|no) {shunned*}"
    - "Does {carrier} do a {rank} service to {destination} from {origin}?"
    - "i am wanting ticket {destination}, not {-cabin}, only {cabin}"
    - "we're in {origin} and fancy {destination=somewhere with a beach}"
  flight_status:
    - "is {flight} (on time|running late|boarding yet)"
    - "{carrier} {flight} status"
    - "Has the plane from {origin} touched down?"
    - "are we delayed"
    - "gate for {flight/destination}?"
    - "tracking {-flight}, no wait {flight}"
    - "I'm picking up dad, he's on the {carrier} one into {destination} and never answers his phone"
    - "not the {-destination} departure, the {destination} one"
    - "Tell me whether {flight} on {outbound} is still going ahead."
    - "{origin} - {destination} cancelled??"
    - "any news on {flight/carrier}, (screens are blank|nobody at the desk)"
    - "wat terminal does {carrier} leave from at {origin}"
    - "(Alert|Ping) me when {flight} pushes back."
    - "flight {flight=two four six} out of {origin} is diverted or what"
  add_baggage:
    - "Add a {weight} {luggage} to booking {pnr}."
    - "{pnr} extra {weight}"
    - "can my {luggage} go in the hold on {flight/carrier}"
    - "i've overpacked (again|badly)"
    - "make it {-weight}, no wait, {weight}"
    - "forget the {-luggage}, we're only checking the {luggage}"
    - "What does {carrier} charge for {luggage*}?"
    - "is {weight} ok in {cabin}"
    - "went mad at the market, now there's a {luggage=rolled up carpet} to get home, ref {pnr}"
    - "{luggage} {weight} {flight}"
    - "(pls|please) put one more bag on {pnr/flight}"
    - "I am student, I have {weight} luggages, {cabin} ticket with {carrier}"
    - "We'd like to prepay for the {luggage}; it's about {weight}."
    - "{cabin} allowance {carrier}?"
  missing_bag:
    - "My {colour/brand} {luggage} never came off {flight}."
    - "lost {colour} {brand} {luggage} {destination}"
    - "belt's stopped and my stuff isn't here"
    - "it's {-colour}, no wait, I took the {colour} one"
    - "got the {-luggage} fine, it's the {luggage} that's missing"
    - "Where is the {luggage} I handed over in {origin}?"
    - "I made it to {destination} but my {brand/colour} bag (didn't|apparently had other plans)"
    - "trace bag {pnr/flight}"
    - "Please open a claim under {pnr} for a {brand} {luggage}."
    - "someone walked off with my {luggage}, {colour=faded bottle green}, ribbon on the handle"
    - "{flight} from {origin}, no {luggage}, (fuming|help)"
    - "has anybody found {colour} {luggage} at {destination}"
    - "baggage not recieved till now, PNR {pnr}, do the needful"
    - "the {luggage=box with my wedding dress} is still not delivered"
remarks:
  - "my ears always pop something awful"
  - "let me dig out the email"
  - "I'm a nervous flyer, bear with me"
  - "security is taking forever"
  - "will I earn points for this?"
  - "they're making an announcement, one sec"

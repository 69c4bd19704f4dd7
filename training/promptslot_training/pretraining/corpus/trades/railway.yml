values:
  ticket: [off-peak return, anytime single, advance single, day return, open return, season ticket, sleeper berth,
    super off-peak, flexi pass, tatkal, one way, round trip, rover, carnet, group saver, second sitting, couchette,
    saver fare, day ranger, AC chair car]
  card: [senior railcard, student card, BahnCard 50, Two Together, veterans railcard, Interrail pass, Carte Avantage,
    Half Fare Card, network card, disabled persons railcard, staff pass, family railcard, gold card, youth card]
  seat: [window, aisle, table, forward facing, lower berth, side upper, quiet coach, near the luggage rack, solo,
    upper deck, by a socket, rear facing, extra legroom, priority, middle berth, close to the doors]
  cause: [signal failure, leaves on the line, a broken down train, flooding, crew shortage, a strike, fog, snow,
    engineering works, cows on the track, a points fault, overhead wire damage, a fallen tree, congestion, a landslip,
    a door fault, trespassers, a power cut, buckled rails, a lineside fire]
slots:
  board:
    values: [station, city]
    names: [from_station, boarding_point, "station:from"]
    questions: ["Where do you board?", "Which station do you start at?", "Travelling from where?"]
    continuations: ["You get on at ___", "The journey begins at ___", "Boarding station: ___"]
    answers: ["getting on at {board}", "{board} is my local"]
  alight:
    values: [station, city]
    names: [to_station, alighting_point, "station:to"]
    questions: ["Where do you get off?", "To which station?", "Where does your journey end?"]
    continuations: ["You get off at ___", "The ticket is valid as far as ___", "Your last stop is ___"]
    answers: ["(as far as|up to) {alight}", "{alight} via {via}"]
  via:
    values: [station, city]
    names: [via, interchange, "station:via"]
    questions: ["Where do you want to change?", "Via which station?", "Which place should the route pass through?"]
    continuations: ["You change trains at ___", "The route runs through ___", "Your connection is made at ___"]
    answers: ["(change at|through) {via}"]
  day:
    values: [date]
    names: [travel_date, journey_day, doj]
    questions: ["Which day are you travelling?", "Date of journey?", "For what day is the ticket?"]
    continuations: ["You travel ___", "The journey date is ___", "I'll open the timetable for ___"]
    answers: ["{day}, leaving {leave}"]
  leave:
    values: [time]
    names: [departure_time, leave_after, "time:depart"]
    questions: ["What time do you want to set off?", "When does the train leave?", "Departing at what time?"]
    continuations: ["The train pulls out at ___", "You set off at ___", "Departure is timed for ___"]
    answers: ["the {leave}", "any time after {leave}"]
  arrive:
    values: [time]
    names: [arrival_time, arrive_by, "time:arrive"]
    questions: ["By what time must you be there?", "When should it get in?", "Arriving at what time?"]
    continuations: ["The train gets in at ___", "You need to be there by ___", "Arrival is timed for ___"]
    answers: ["no later than {arrive}"]
  ticket:
    values: [ticket]
    names: [ticket_type, fare, product]
    questions: ["What kind of ticket?", "Which fare is it?", "Which type of ticket do you need?"]
    continuations: ["The fare type is ___", "I'll issue one ___", "The kind of ticket is ___"]
    answers: ["a {ticket} (ta|please)"]
  card:
    values: [card]
    names: [railcard, discount_card, concession]
    questions: ["Do you hold a railcard?", "Which discount card applies?", "Any concession?"]
    continuations: ["The discount comes from your ___", "Remember to carry your ___", "Concession applied: ___"]
    answers: ["i've got a {card}", "{card}, the {-card} ran out"]
  seat:
    values: [seat]
    names: [seat_preference, seat_type, position]
    questions: ["Where do you like to sit?", "Any seat preference?", "What sort of seat or berth?"]
    continuations: ["Your seat preference is ___", "I'll look for a ___ seat", "You like sitting ___"]
    answers: ["{seat} if there's one left"]
  coach:
    values: [small_number]
    names: [coach, carriage_number, car]
    questions: ["Which carriage?", "What is the coach number?", "In which car of the train?"]
    continuations: ["You're in carriage ___", "The coach number is ___", "Walk along to car ___"]
    answers: ["(coach|car) {coach}"]
  delay:
    values: [duration]
    names: [delay, lateness, time_lost]
    questions: ["How late was it?", "How long were you held up?", "Length of the delay?"]
    continuations: ["You were delayed by ___", "The train ran ___ late", "The time lost was ___"]
    answers: ["a good {delay}"]
  cause:
    values: [cause]
    names: [delay_reason, cause, incident]
    questions: ["What caused the delay?", "Did they give a reason?", "Why was it held up?"]
    continuations: ["The hold-up was due to ___", "The guard blamed ___", "Reason given: ___"]
    answers: ["{cause}, (allegedly|they said)"]
  paid:
    values: [money]
    names: [fare_paid, ticket_price, cost]
    questions: ["What did you pay?", "How much was the ticket?", "What price is printed on it?"]
    continuations: ["You paid ___", "The ticket cost ___", "We'll base the refund on a fare of ___"]
    answers: ["{paid} all in"]
intents:
  timetable:
    - "Show me departures from {board} towards {alight} after {leave}."
    - "{board} {alight} {day} arr {arrive}"
    - "which train gets me into {alight} (by|before) {arrive}"
    - "are trains running"
    - "leaving {-leave}, no wait, {leave}"
    - "to {alight} changing at {via}, I can't face {-via}"
    - "interview's in {alight} {day}, bricking it, have to be there for {arrive}"
    - "Does the {leave} from {board} connect at {via}?"
    - "last train (outta|out of) {board} {day}"
    - "{alight} via {via} frm {board}"
    - "dep {leave} arr {arrive} is that possible"
    - "please, how I go {alight} with train, I stay in {board}"
    - "I could be at {board} by {leave}; what is there for {alight}?"
    - "is there a service on {day=Boxing Day}"
  buy_ticket:
    - "One {ticket} to {alight}, (please|thanks|cheers)."
    - "{board} to {alight} {ticket} {card}"
    - "How much is a {ticket} with my {card}?"
    - "need to pay my fare"
    - "a {-ticket}, no wait, better do {ticket}"
    - "my {-card} has expired so full price to {alight}"
    - "Book {ticket} for {day}, boarding at {board}."
    - "machine at {board} ate my coins so can i get the {ticket} here"
    - "{alight} {day} {leave}"
    - "I'll take the {leave} to {alight} and I have a {card}."
    - "can i use {card/ticket} (on|for) {day}"
    - "tix for {alight} from {board} pls"
    - "Renew my {ticket} starting {day}."
    - "gimme {ticket=whatever lets me break the journey} to {alight}"
  reserve_seat:
    - "Reserve a {seat} seat on the {leave}."
    - "coach {coach} {seat}"
    - "is anything free in carriage {coach} {day}"
    - "I don't want to stand the whole way"
    - "car {-coach}, no wait {coach}, that's where my friend is"
    - "{-seat} makes me queasy, {seat} please"
    - "My mother is aged, kindly allot {seat} for {day}."
    - "{seat*} if poss, {alight} train"
    - "Could you move me to coach {coach}?"
    - "i'd like to sit {seat=well away from the toilets}"
    - "{day} {leave} {seat} seat"
    - "got a report to finish before {alight} so {seat} would (help|be ace)"
    - "any {seat} left on the {alight/leave} service"
    - "Put us together in number {coach}, {seat}."
  claim_delay:
    - "My train to {alight} was {delay} late because of {cause}."
    - "delay repay {board} {alight} {delay} {paid}"
    - "I want my money back"
    - "we lost {-delay}, no wait, more like {delay}"
    - "it wasn't {-cause} whatever your app says, it was {cause}"
    - "paid {paid} to sit in a field for {delay}"
    - "Am I owed anything for {cause} on a {ticket}?"
    - "the {leave} from {board} didn't get in until {arrive}"
    - "refund my {paid/ticket} (now|pls)"
    - "{cause} again!! {delay}!! missed my own leaving do"
    - "Please compensate me for a {paid} {ticket}; we reached {alight} at {arrive}."
    - "train was late by {delay} due to {cause=a swan refusing to move}"
    - "how do i claim for the {leave} (one|service)"
    - "{delay} behind, {cause}, got on at {board}"
remarks:
  - "about to go into a tunnel"
  - "it was better in the days of steam"
  - "is there a trolley with snacks?"
  - "someone's eating an egg sandwich next to me"
  - "I hardly ever go by rail"
  - "wait, the guard is coming"

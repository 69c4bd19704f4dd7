values:
  seating: [stalls, dress circle, upper circle, balcony, gallery, mezzanine, front row, royal box, slips,
    rear stalls, orchestra, pit, grand tier, gods]
  access: [wheelchair space, hearing loop, audio description, captions, step-free entry, sign language,
    transfer seat, touch tour, booster cushion, companion seat, extra legroom]
slots:
  show:
    values: [title]
    names: [show, production, play_title]
    questions: ["Which show?", "What would you like to see?", "What is the production called?"]
    continuations: ["You are going to see ___", "The play is called ___", "The tickets are for the show ___"]
    answers: ["{show}, the one on the posters", "we've seen {-show}, so {show}"]
  theatre:
    values: [venue_name]
    names: [theatre, venue, playhouse]
    questions: ["At which theatre?", "Which venue is it?", "In which house is it being staged?"]
    continuations: ["It is staged at ___", "The venue is ___", "Please go to the foyer of ___"]
    answers: ["(over|down) at {theatre}", "{theatre}, it moved from {-theatre}"]
  city:
    values: [city]
    names: [city, tour_stop, town]
    questions: ["In which city?", "Which stop on the tour?", "What town do you want to see it in?"]
    continuations: ["The tour stops in ___", "The city is ___", "You'll see it in the town of ___"]
    answers: ["{city} is closest to us"]
  actor:
    values: [performer, person]
    names: [actor, cast_member, star]
    questions: ["Which actor are you hoping to see?", "Who is in it?", "Which member of the cast?"]
    continuations: ["The cast includes ___", "___ will be on stage", "The actor is ___"]
    answers: ["we're only going for {actor}", "{actor}, who took over from {-actor}"]
  booker:
    values: [person, last_name]
    names: [booking_name, customer, ticket_holder]
    questions: ["What name are the tickets under?", "Who will collect them?", "May I take your name?"]
    continuations: ["The tickets are held for ___", "___ will collect them", "The customer's name is ___"]
    answers: ["(under|leave them for) {booker}"]
  date:
    values: [date]
    names: [performance_date, wanted_date, date]
    questions: ["Which day would you like to come?", "For what date do you want seats?", "Which day's performance shall I look at?"]
    continuations: ["I'll look for seats on ___", "You would like to come ___", "The date you want is ___"]
    answers: ["try {date}", "{-date} is out, so {date}"]
  held_date:
    values: [date]
    names: [original_date, ticket_date, "date:from"]
    questions: ["What date is printed on your tickets?", "Which day are you giving up?", "When were you due to come?"]
    continuations: ["Your present tickets are dated ___", "I'll release your seats for ___", "You were originally coming ___"]
    answers: ["they say {held_date} on them"]
  time:
    values: [time]
    names: [curtain_time, start_time, time]
    questions: ["Which start time?", "What time is the performance?", "At what time should the curtain go up?"]
    continuations: ["The curtain rises at ___", "The performance begins at ___", "The start time is ___"]
    answers: ["the {time} (one|house)"]
  adults:
    values: [small_number]
    names: [adult_tickets, adults, full_price_count]
    questions: ["How many adults?", "How many at full price?", "How many grown-ups are coming?"]
    continuations: ["The number of adults is ___", "That's ___ at full price", "I'll print ___ adult tickets"]
    answers: ["{adults} adults, {children} kids", "{adults} now, we were {-adults}"]
  children:
    values: [small_number]
    names: [child_tickets, children, under_16s]
    questions: ["How many children?", "How many are under sixteen?", "How many child tickets?"]
    continuations: ["The number of children is ___", "That's ___ at the child rate", "You are bringing ___ youngsters"]
    answers: ["{children} little ones", "{children}, plus {adults} of us to mind them"]
  seating:
    values: [seating]
    names: [seating_area, section, tier]
    questions: ["Where would you like to sit?", "Which part of the house?", "Which seating area?"]
    continuations: ["You'll sit in the ___", "The section is ___", "I'll find seats in the ___"]
    answers: ["{seating} ideally", "the {-seating} gave me a stiff neck, {seating} please"]
  budget:
    values: [money]
    names: [max_price, budget, price_limit]
    questions: ["What is the most you'd pay?", "What's your budget per seat?", "Up to what price?"]
    continuations: ["I'll keep the price below ___", "Your limit is ___", "Each seat may cost up to ___"]
    answers: ["{budget} (tops|at a push)"]
  reference:
    values: [code, digits]
    names: [booking_reference, order_number, ref]
    questions: ["What is your booking reference?", "Which order number?", "What code is on your confirmation?"]
    continuations: ["Your reference is ___", "I'll bring up order ___", "The confirmation code is ___"]
    answers: ["the email says {reference}"]
  access:
    values: [access]
    names: [access_need, assistance, accessibility]
    questions: ["Do you have any access needs?", "What assistance can we arrange?", "What would make your visit easier?"]
    continuations: ["We will arrange the ___", "Your access requirement is ___", "I'll tell the ushers you need ___"]
    answers: ["{access*} please", "no need for {-access}, only {access}"]
intents:
  buy_seats:
    - "{adults} adults and {children} children for {show} {date}, please"
    - "anything left in the {seating} for the {time}?"
    - "I would like to treat my wife to {show} at {theatre}, for no more than {budget} a seat."
    - "{show} {date} {seating}"
    - "is it sold out"
    - "school trip: {children} pupils, {adults} teachers, contact is {booker}"
    - "not the {-seating}, can't see a thing from there. {seating} if it's under {budget}"
    - "any returns for {show} {date}?? will sit anywhere"
    - "{adults} full price.. sorry forgot the kids, {children} of those"
    - "My name is {booker} and I am after seats on a night when {actor} is performing."
    - "{-budget} is too steep, what do i get for {budget}"
    - "want tickets for when {show} comes to {city}"
    - "the {time} rather than the {-time}, we've a train to catch"
    - "hello, i'd like to buy some tickets"
  exchange_tickets:
    - "we've got tickets for {held_date} but need {date}"
    - "swap {reference} to {date} {time}"
    - "Could we come {date} in place of {held_date}? The booking is under {booker}."
    - "i booked the wrong night like an idiot"
    - "upgrade us from the {-seating} to the {seating}"
    - "babysitter's cancelled for {held_date}, what are my options"
    - "can {reference} be used for {show} instead of {-show}"
    - "heard {actor} is off {held_date} so i'd rather go {date}"
    - "{booker}, ref {reference}, exchange pls"
    - "is there a fee for changing"
    - "I meant to book {city} and clicked on {-city} by mistake."
    - "move us to {-date}, no hang on, {date}"
    - "only {children} of the children's tickets for {held_date} need changing"
  ask_programme:
    - "what's on at {theatre} {date}"
    - "is {actor} still in {show}"
    - "Will {show} be touring to {city} at all?"
    - "who's the understudy for {actor}"
    - "what have you got coming up"
    - "{show} running time? is there an interval"
    - "anything with {actor*} this season"
    - "Does the {time} performance at {theatre} finish before the last bus?"
    - "we're in {city} {date} and fancy a play"
    - "is {show} too scary for little ones"
    - "i don't mean {-theatre}, i mean {theatre} in {city}"
    - "when does {show} transfer to {theatre/city}"
    - "last night of {show} is when"
  arrange_access:
    - "please add {access} to booking {reference}"
    - "Does {theatre} offer {access} in the {seating}?"
    - "my dad will need some help on the night"
    - "{access} {date} {time}"
    - "which performances of {show} have {access}"
    - "This is {booker}. We are coming {date} and will require {access*}."
    - "you've put {-access} on my order but it was {access} i asked for"
    - "how many stairs up to the {seating}"
    - "who do i speak to about disabled access"
    - "she manages fine without {-access}, but {access} would be a big help"
    - "bringing a guide dog to {show}, ok?"
    - "{access} for {booker} at the {city} show pls"
    - "Could somebody meet us at the door of {theatre} before the {time} performance?"
remarks:
  - "it's a surprise so don't post anything to the house"
  - "I haven't been to the theatre in years."
  - "do people still dress up"
  - "let me just ask the others"
  - "your website kept throwing me out"
  - "we cried buckets last time"

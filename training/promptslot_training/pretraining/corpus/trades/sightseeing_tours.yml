values:
  kind: [walking tour, river cruise, open top bus, ghost walk, food tour, bike tour, pub crawl, segway tour, day trip,
    helicopter ride, heritage walk, wine tasting, jeep safari, photo walk, kayak trip, rickshaw ride, audio tour,
    balloon flight, gondola ride, coach excursion]
  tour: [Old Town After Dark, Spies and Secrets, Taste of the Bazaar, Seven Bridges, Kings and Scoundrels, Hidden Lanes,
    Sunrise on the Ghats, Murals and Markets, The Grand Loop, Plague and Fire, Harbour Lights, Beneath the Streets,
    A Morning with Monks, Tapas Trail, Castles in a Day, Walk the Walls, Jazz Roots, Smugglers' Coast, Rooftop Ramble,
    Best of the Bay]
  theme: [street art, architecture, Roman history, film locations, royalty, street food, true crime, wildlife, gardens,
    temples, the Cold War, literature, craft beer, textiles, folklore, shipwrecks, music history, spices, pirates, mosaics]
  pace: [private, gentle, small group, self-guided, step-free, family friendly, leisurely, brisk, indoor, outdoor,
    skip-the-line, guided, luxury, low-key, offbeat]
slots:
  kind:
    values: [kind]
    names: [tour_type, excursion_kind, activity]
    questions: ["What kind of tour?", "How would you like to see the place?", "Which sort of outing?"]
    continuations: ["The type of outing is a ___", "You'll see the sights on a ___", "Activity: ___"]
    answers: ["maybe a {kind}"]
  tour:
    values: [tour]
    names: [tour_name, tour_title, programme]
    questions: ["What's the tour called?", "Which title in the brochure?", "Name of the tour?"]
    continuations: ["The tour is titled ___", "You're joining the one called ___", "In the brochure it's ___"]
    answers: ["the one called {tour}"]
  theme:
    values: [theme]
    names: [interest, theme, topic]
    questions: ["What are you interested in?", "Any theme?", "What would you love to learn about?"]
    continuations: ["The theme is ___", "You're keen on ___", "The guide will talk about ___"]
    answers: ["we're into {theme*}"]
  pace:
    values: [pace]
    names: [tour_style, format, character]
    questions: ["What style should it be?", "Private, gentle, anything like that?", "How should the tour feel?"]
    continuations: ["You'd like it to be ___", "The style is ___", "I'll only show ___ tours"]
    answers: ["something {pace}"]
  city:
    values: [city]
    names: [city, town, base]
    questions: ["Which city are you exploring?", "What town are you staying in?", "Tours in which city?"]
    continuations: ["You're exploring the city of ___", "The town is ___", "City: ___"]
    answers: ["we're staying in {city}"]
  sight:
    values: [landmark]
    names: [sight, attraction, monument]
    questions: ["Which sight must you see?", "What attraction should it include?", "Which monument?"]
    continuations: ["The tour takes in ___", "The must-see is ___", "There's a photo stop at ___"]
    answers: ["can't leave without seeing {sight}"]
  language:
    values: [language]
    names: [language, commentary_language, spoken_in]
    questions: ["In which language?", "What should the guide speak?", "Commentary language?"]
    continuations: ["The commentary is in ___", "Your guide speaks ___", "Set the headset to ___"]
    answers: ["{language} if you have it"]
  date:
    values: [date]
    names: [tour_date, day, date]
    questions: ["Which day are you free?", "Date of the tour?", "What day shall we show you round?"]
    continuations: ["Your tour runs ___", "The outing is on ___", "Tour date: ___"]
    answers: ["{date} is our last day"]
  people:
    values: [small_number]
    names: [party_size, participants, places]
    questions: ["How many in your party?", "How many places?", "How many of you are coming?"]
    continuations: ["I'll hold ___ places", "Your party numbers ___", "The guide will expect ___ people"]
    answers: ["{people} including me"]
  low:
    values: [money]
    names: [min_price, price_floor, "price:min"]
    questions: ["From what price?", "What's the low end of your budget?", "Minimum price?"]
    continuations: ["Prices start from ___", "Nothing cheaper than ___", "The bottom of the range is ___"]
    answers: ["{low} and up"]
  high:
    values: [money]
    names: [max_price, price_cap, "price:max"]
    questions: ["Up to what price?", "What's the top of your budget?", "Maximum per head?"]
    continuations: ["Nothing dearer than ___", "The price cap is ___", "The top of the range is ___"]
    answers: ["no more than {high}", "between {low} and {high}"]
  guide:
    values: [first_name, person]
    names: [guide, tour_leader, host]
    questions: ["Who is your guide?", "Which guide?", "Who led the group?"]
    continuations: ["The group is led by ___", "Your guide's name is ___", "___ carries the umbrella"]
    answers: ["we had {guide}"]
  hotel:
    values: [venue_name, street_address]
    names: [pickup_point, hotel, meeting_place]
    questions: ["Where should we fetch you?", "Which hotel are you at?", "Where will you wait for us?"]
    continuations: ["We'll fetch you from ___", "Wait outside ___", "The meeting place is ___"]
    answers: ["lobby of {hotel}"]
  comment:
    values: [message_text]
    names: [review_text, comment, feedback]
    questions: ["What should the review say?", "Any words for the guestbook?", "What message shall I pass on?"]
    continuations: ["Your review reads ___", "I'll post the words ___", "The comment is ___"]
    answers: ["just write {comment}"]
intents:
  browse_tours:
    - "Show me a {pace} {kind} in {city}."
    - "{city/sight} {kind} under {high}"
    - "what's worth seeing round here"
    - "something on {-theme}, no wait, {theme}"
    - "we've done {-sight} already, what goes to {sight}"
    - "Anything between {low} and {high} about {theme}?"
    - "teenager is bored of everything except {theme}, we're in {city}"
    - "{theme} {kind} {city} {low}-{high}"
    - "tours of {sight/city} (please|for first timers)"
    - "it's a treat so at least {low}, and {pace}"
    - "we want make {kind} for see {sight}"
    - "Suggest {pace*} outings covering {sight*}."
    - "max {high} min {low}, (any|whatever) {kind}"
    - "is there one about {theme=how ordinary people used to live}"
  book_tour:
    - "Book {people} places on {tour} for {date}."
    - "{tour} {date} {language} x{people}"
    - "sign us up"
    - "{-people} of us, no wait, {people}"
    - "not in {-language}, my in-laws only speak {language}"
    - "Is there room on the {tour/kind} {date}?"
    - "a couple on the train raved about {guide}, can we have them for {tour}"
    - "We are {people} members wanting the {kind} in {language}."
    - "(grab|bag) me {people} tix for {tour/kind}"
    - "I'd like {guide} to take us on a {pace} {kind}."
    - "{date} {kind} {people} ppl"
    - "does {tour} run in {language}? if so we're in"
    - "Put me on {tour=Gin, Sin and Cobblestones}."
    - "{language} speaking guide {date} (pls|needed)"
  arrange_pickup:
    - "Please fetch us from {hotel} for {tour}."
    - "pickup {hotel} {date} {people}"
    - "where do we meet"
    - "we're at {-hotel}, no wait, {hotel}"
    - "don't go to {-hotel}, we checked out, come to {hotel}"
    - "Does the {kind} collect from {hotel}?"
    - "can't see {guide} anywhere and we've been outside {hotel} for ages"
    - "{people} guests waiting at {hotel}"
    - "Tell {guide} we'll be at {hotel=the fountain by the tram stop}."
    - "is transfer included (with|in) {tour/kind}"
    - "driver can come {hotel} {date}?"
    - "{tour} meeting point {date}"
    - "(Arrange|Organise) a ride for {people} to the start of the {kind}."
    - "staying at {hotel}, too far to walk in this heat"
  leave_review:
    - "Post a review of {tour} saying {comment=worth every blister}."
    - "tell {guide} {comment}"
    - "i'd like to say something about the trip"
    - "our guide was {-guide}, no wait, {guide}"
    - "this is about {tour}, not {-tour}"
    - "{kind} review: {comment=too rushed and we couldn't hear}"
    - "Where can I praise {guide} from the {city} {kind}?"
    - "back home and still unpacking, but put {comment=best thing we did all week} for {tour}"
    - "{guide} {tour} feedback"
    - "write {comment=guide very kind, bus very hot} under my name"
    - "For the guestbook, (please|if you would): {comment}"
    - "{comment=skip the gift shop} - that's my tip for {tour/kind}"
    - "I want to (rate|review) the {city} {kind}."
    - "pass this on to {guide}, {comment=you made my mum's holiday}"
remarks:
  - "my camera roll is already full"
  - "we're still jet lagged"
  - "should I bring a hat?"
  - "so many pigeons"
  - "I bought the wrong shoes for this"
  - "just checking with the others"

values:
  club: [Northside Striders, Knit and Natter, The Inklings, Pawn Stars, Code and Coffee, Riverside Ramblers, Dice Goblins,
    Silver Surfers, Mums on the Run, Shutterbugs, Hilltop Harmony, Spokes People, Friends of the Park, Page Turners,
    Lingua Lounge, Dawn Dippers, Makers Guild, Speak Easy Society, Stargazers United, Second Wind]
  level: [beginner, intermediate, advanced, novice, expert, casual, competitive, rusty, improver, mixed ability]
  event: [workshop, social, picnic, quiz, talk, potluck, hackathon, AGM, tournament, open mic, taster session, swap meet,
    pub crawl, fundraiser, screening, jam, practice, field trip, barbecue, get together]
  role: [treasurer, secretary, chair, organiser, moderator, captain, co-host, president, first aider, webmaster, coach,
    librarian, steward, admin, vice chair, welfare officer, newsletter editor, kit manager, greeter, convenor]
slots:
  interest:
    values: [hobby, sport]
    names: [interest, activity, pastime]
    questions: ["What are you into?", "Which activity should the group do?", "Pastime of interest"]
    continuations: ["You enjoy ___", "I'll look for people who like ___", "Activity: ___"]
    answers: ["(mostly|big fan of) {interest*}"]
  club:
    values: [club]
    names: [club_name, group, society]
    questions: ["What's the club called?", "Which group is this for?", "Name of the society"]
    continuations: ["The group goes by ___", "I'll open the page of ___", "Club name: ___"]
    answers: ["we're called {club}"]
  level:
    values: [level]
    names: [skill_level, ability, experience]
    questions: ["How experienced are you?", "What standard should it suit?", "Ability level"]
    continuations: ["Your standard is ___", "It's pitched at ___ level", "Ability: ___"]
    answers: ["(fairly|very much) {level}"]
  city:
    values: [city]
    names: [city, town, home_town]
    questions: ["What town are you based in?", "Which city shall I browse?", "City where the group meets"]
    continuations: ["Browsing groups in the city of ___", "Your town is ___", "Based in the city: ___"]
    answers: ["just moved to {city}"]
  language:
    values: [language]
    names: [language, spoken_language, tongue]
    questions: ["In which language?", "What should the members speak?", "Language of the meetings"]
    continuations: ["Meetings are held in the ___ language", "Everyone there speaks ___", "Language: ___"]
    answers: ["{language} ideally"]
  youngest:
    values: [age]
    names: [min_age, "age:from", youngest]
    questions: ["From what age?", "How young can members be?", "Lower age limit"]
    continuations: ["Nobody younger than ___", "Ages start at ___", "The minimum age is ___"]
    answers: ["{youngest} and up", "{youngest} to {oldest}"]
  oldest:
    values: [age]
    names: [max_age, "age:to", oldest]
    questions: ["Up to what age?", "How old can members be?", "Upper age limit"]
    continuations: ["Nobody older than ___", "Ages stop at ___", "The maximum age is ___"]
    answers: ["under {oldest}"]
  event:
    values: [event]
    names: [event_type, gathering, occasion]
    questions: ["What sort of gathering?", "Which kind of event is it?", "Format of the meetup"]
    continuations: ["It is billed as a ___", "The kind of event is a ___", "Members are invited to a ___"]
    answers: ["(a|the) {event}"]
  venue:
    values: [venue_name, landmark]
    names: [venue, meeting_point, place]
    questions: ["Where does everyone meet?", "Which venue have you got?", "Meeting point"]
    continuations: ["Everyone gathers at ___", "The venue is ___", "Meeting point: ___"]
    answers: ["(at|outside) {venue}"]
  date:
    values: [date]
    names: [event_date, day, date]
    questions: ["What day is it on?", "Which date goes on the invite?", "Date of the meetup"]
    continuations: ["Save the date: ___", "The day it takes place is ___", "It's on the calendar for ___"]
    answers: ["the one {date}"]
  time:
    values: [time]
    names: [start_time, time, kick_off]
    questions: ["What time does it begin?", "When do doors open?", "Starting hour"]
    continuations: ["Doors open at ___", "Kick-off is at ___", "Start time: ___"]
    answers: ["{time} (sharp|ish)"]
  extra:
    values: [small_number]
    names: [plus_ones, extra_guests, companions]
    questions: ["How many are you bringing?", "Any guests, and how many?", "Number of plus-ones"]
    continuations: ["You're bringing ___ guests", "Plus-ones: ___", "Besides yours I'll hold ___ places"]
    answers: ["me plus {extra}"]
  role:
    values: [role]
    names: [role, office, committee_post]
    questions: ["Which post?", "What role is changing hands?", "Committee position"]
    continuations: ["The post is that of ___", "They'll serve as ___", "Role: ___"]
    answers: ["as {role}"]
  outgoing:
    values: [person, first_name, username]
    names: [outgoing_officer, "holder:old", predecessor]
    questions: ["Who is stepping down?", "Who held it until now?", "Departing officer"]
    continuations: ["We thank the departing ___", "___ is standing down", "The previous holder was ___"]
    answers: ["{outgoing} has had enough"]
  incoming:
    values: [person, first_name, username]
    names: [incoming_officer, "holder:new", successor]
    questions: ["Who is taking over?", "Who got elected?", "New officer"]
    continuations: ["We welcome the newly elected ___", "___ takes up the post", "The successor is ___"]
    answers: ["{incoming} volunteered"]
intents:
  find_group:
    - "Is there a {interest} club in {city}?"
    - "{level} {interest} {city} {language}"
    - "i need to get out more, any ideas"
    - "{-interest}, no wait, my knees, {interest}"
    - "Nothing {-level}, please; I'm {level}."
    - "(Find|Show) groups for ages {youngest} to {oldest}."
    - "moved to {city} for work and dont know a soul, i like {interest*}"
    - "I search people who speak {language} for {interest}"
    - "any {interest/language} meetups for over {youngest}s"
    - "Does {club} take {level} members?"
    - "nobody above {oldest} pls, (soz|no offence)"
    - "I'd like to meet others who enjoy {interest=restoring old radios}."
    - "tell me about {club/interest}"
    - "Suggest something {level} around {city}, under {oldest}s only."
  create_event:
    - "Set up a {event} at {venue} on {date} at {time}."
    - "{club} {event} {date} {time} {venue}"
    - "i want to host something"
    - "start at {-time}, no wait, {time}"
    - "{-venue} is too noisy, so we'll use {venue}."
    - "Can I (post|list) a {level} {event} for {club}?"
    - "hardly anyone came before, sigh, but lets try a {event} {date}"
    - "Schedule the {event} for {date/time}."
    - "we are organising one {event} at {venue}, age {youngest} and above"
    - "meet {venue} {time} (spread the word|tell everyone)"
    - "Announce a {event=bring and buy sale} in {venue=the scout hut}."
    - "Invite all of {club} to {venue}."
    - "{event} for {youngest}-{oldest} yr olds {date}"
    - "Would {date/time} clash with anything?"
  rsvp:
    - "Count me in for the {event} {date}."
    - "{club} {event} going +{extra}"
    - "yep ill be there"
    - "bringing {-extra}, no wait, {extra}"
    - "I'll miss the {-event} but I'm coming to the {event}."
    - "Is there (room|space) for me and {extra} friends at {venue}?"
    - "babysitter said yes, miracle, so sign me up for {date}"
    - "Save me a place at the {time} {event}."
    - "myself and {extra} colleagues will attend {club} {event}"
    - "down for the {venue} thing {date}"
    - "Put me on the waiting list for {club}."
    - "Can I still join the {event=moonlight walk}?"
    - "(rsvp|attending) {date} {time}"
    - "Add {extra} guests to my {event} booking."
  change_officer:
    - "{incoming} is replacing {outgoing} as {role}."
    - "{club} new {role} {incoming}"
    - "the committee list is out of date"
    - "make {-incoming} {role}, no wait, {incoming}"
    - "{-incoming} turned it down, so the {role} will be {incoming}."
    - "Can you (pass|transfer) {role} rights from {outgoing} to {incoming}?"
    - "after a frankly endless vote {outgoing} is out and {incoming} is in"
    - "Remove {outgoing} as {role} of {club}."
    - "{outgoing} has resigned, {incoming} will take charge"
    - "who's {role} now that {outgoing} left"
    - "(Appoint|Name) {incoming} {role}."
    - "{incoming} succeeds {outgoing} from {date}."
    - "We need a new {role=keeper of the tea fund}."
    - "{outgoing} hands over to {incoming} at {club}"
remarks:
  - "I'm a bit shy at first"
  - "hope there are biscuits"
  - "my therapist suggested this"
  - "the group chat never stops pinging"
  - "is everyone friendly?"
  - "it's always the same few who help"

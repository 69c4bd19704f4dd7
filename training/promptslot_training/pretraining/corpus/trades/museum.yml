values:
  exhibition: [Treasures of the Nile, Age of Steam, Women Who Mapped the Stars, Ice Age Giants, Under the Sea,
    The Silk Road, Bauhaus at Home, Vikings, Light and Shadow, A Century of Toys, Made in Clay, Race to the Moon,
    Masks of West Africa, Life in the Trenches, Tiny Worlds, Pop and Protest, The Art of the Samurai, Inca Gold]
  artist: [Monet, Frida Kahlo, Hokusai, Rembrandt, Barbara Hepworth, Van Gogh, Yayoi Kusama, Turner, El Anatsui,
    Georgia O'Keeffe, Caravaggio, Amrita Sher-Gil, Basquiat, Vermeer, Rodin, Hilma af Klint, Ai Weiwei, Goya]
  artefact: [vase, helmet, tapestry, mask, coin, sundial, mosaic, brooch, portrait, manuscript, globe, statuette,
    ship model, medal, quilt, oil lamp, dagger, woodblock print]
slots:
  exhibition:
    values: [exhibition, title]
    names: [exhibition, show, exhibit_title]
    questions: ["Which exhibition?", "Which of our shows would you like to see?", "What is the exhibition called?"]
    continuations: ["You'll be visiting ___", "The exhibition is called ___", "This gets you into ___"]
    answers: ["the {exhibition} one", "we've seen {-exhibition}, so {exhibition}"]
  date:
    values: [date]
    names: [date, visit_date, day]
    questions: ["Which day are you coming?", "For what date?", "On which day is the visit?"]
    continuations: ["The day of your visit is ___", "The tickets are dated ___", "We'll expect you on ___"]
    answers: ["{date} (ideally|if it's not sold out)", "{date}, {time}"]
  time:
    values: [time]
    names: [entry_time, time, arrival_time]
    questions: ["Which entry time?", "What time will you arrive?", "At what time do you want to go in?"]
    continuations: ["Your entry is timed for ___", "Be at the doors at ___", "The arrival time is ___"]
    answers: ["the {time} slot", "we'd never make {-time}, say {time}"]
  adults:
    values: [small_number]
    names: [adults, adult_count, "visitors:adult"]
    questions: ["How many adults?", "How many grown-ups are coming?", "How many full-price visitors?"]
    continuations: ["The number of adults is ___", "That's ___ at the adult rate", "There will be ___ grown-ups"]
    answers: ["{adults} including me", "{adults}, plus {children} kids"]
  children:
    values: [small_number]
    names: [children, child_count, "visitors:child"]
    questions: ["How many children?", "How many youngsters are coming?", "How many are under sixteen?"]
    continuations: ["The number of children is ___", "That's ___ at the child rate", "You are bringing ___ kids"]
    answers: ["{children} little ones", "{children}, i miscounted when i said {-children}"]
  subject:
    values: [school_subject]
    names: [subject, curriculum_area, lesson_topic]
    questions: ["Which subject is the visit for?", "What are the pupils studying?", "Which lesson should it tie in with?"]
    continuations: ["The class is studying ___", "The school subject is ___", "We'll build the workshop around ___"]
    answers: ["i teach {subject}", "it's for {subject*}"]
  language:
    values: [language]
    names: [language, guide_language, tour_language]
    questions: ["In which language?", "What language should the guide speak?", "Which language do you want the commentary in?"]
    continuations: ["The guide will speak ___", "The language is ___", "You'll hear the commentary in ___"]
    answers: ["{language} if you have it", "{language} rather than {-language}"]
  artist:
    values: [artist, person]
    names: [artist, maker, creator]
    questions: ["Who is it by?", "Which artist?", "Do you know who made it?"]
    continuations: ["It was made by ___", "The artist is ___", "I'll list the works of ___"]
    answers: ["(i think|pretty sure) it's by {artist}", "{artist}, i always mix them up with {-artist}"]
  object:
    values: [artefact, tool, vehicle, instrument]
    names: [object, artefact, object_type]
    questions: ["What kind of object is it?", "Which piece do you mean?", "What sort of item?"]
    continuations: ["The object is a ___", "I'll check the catalogue for a ___", "The kind of piece is ___"]
    answers: ["(an old|some sort of) {object}", "a {object} from {origin}"]
  origin:
    values: [country, state]
    names: [origin, provenance, place_made]
    questions: ["Where does it come from?", "Where was it made?", "What is its place of origin?"]
    continuations: ["It comes from ___", "The piece was made in ___", "Its place of origin is ___"]
    answers: ["somewhere in {origin}", "{origin} originally"]
  from_year:
    values: [year]
    names: [earliest_year, "year:from", made_after]
    questions: ["From which year onwards?", "What is the earliest year?", "Where should the period begin?"]
    continuations: ["The period begins in ___", "Nothing older than ___", "The earliest year is ___"]
    answers: ["{from_year} onwards", "start at {from_year}"]
  to_year:
    values: [year]
    names: [latest_year, "year:to", made_before]
    questions: ["Up to which year?", "What is the latest year?", "Where should the period end?"]
    continuations: ["The period ends in ___", "Nothing newer than ___", "The latest year is ___"]
    answers: ["(up to|stop at) {to_year}"]
  donor:
    values: [person]
    names: [donor, donor_name, given_by]
    questions: ["Who is making the gift?", "What is the donor's name?", "Whom should the label credit?"]
    continuations: ["The label will read: gift of ___", "The donor is ___", "We'll send our thanks to ___"]
    answers: ["credit {donor}", "that would be me, {donor}"]
intents:
  buy_tickets:
    - "{adults} adults {children} kids {date}"
    - "May I have tickets to {exhibition} for {date} at {time}?"
    - "is {exhibition} sold out"
    - "taking {children} grandchildren on {date}, and there's {adults} of us oldies"
    - "do we need to book or can we just turn up"
    - "{time} entry for {adults} adults and an audio guide in {language}"
    - "skip {-exhibition}, we only have time for {exhibition}"
    - "child tickets x{children}, full price x{adults}"
    - "our train gets in at {-time} so {time} would be safer"
    - "{-date}, oh you're shut then. {date}"
    - "we are having lunch first, can we get in at {time}"
    - "tickets please"
    - "{adults=two} grown ups for {exhibition}, no children"
    - "it's going to pour {date}, anything left for {exhibition}?"
  school_visit:
    - "I teach {subject} and would like to bring {children} pupils on {date}."
    - "do you run {subject} workshops"
    - "{children} students, {adults} teachers, arriving {time}"
    - "school trip enquiry"
    - "would {exhibition} suit a {subject} class?"
    - "our exchange group only speaks {language}, is there a guide for them"
    - "it's for {subject} this term, we did {-subject} with you last year"
    - "are {adults} staff enough to supervise {children} children"
    - "coach drops us off {date} at {time}"
    - "worksheets on {subject*} in {language} pls"
    - "exams are {-date} so the trip has to be {date}"
    - "Is there somewhere a class can eat packed lunches?"
    - "put us down for {children} pupils, not {-children}"
    - "small home ed group, {exhibition}, {date}"
  search_collection:
    - "do you have anything by {artist}"
    - "which room is the {object} from {origin} in"
    - "{artist} {from_year} to {to_year}"
    - "I am researching pieces made in {origin} between {from_year} and {to_year}."
    - "show me {object/artist} (please|if you can)"
    - "nothing after {to_year} and nothing before {from_year}"
    - "not fussed about {-artist}, where's the {artist}"
    - "what's the oldest thing you've got"
    - "any {object} made before {to_year}?"
    - "works from {origin*} since {from_year}"
    - "as a boy i saw {object=a stuffed polar bear} here, is it still out"
    - "the {object} is from {origin}, i wrongly typed {-origin}"
    - "can i search the catalogue"
    - "are {artist*} on display or in storage"
  offer_object:
    - "found a {object} in the loft, do you want it"
    - "My name is {donor} and I wish to give the museum a {object} by {artist}."
    - "grandad brought this {object} back from {origin}"
    - "how do i donate something"
    - "writing on behalf of {donor}, who owns an early {artist}"
    - "{object}, {origin}, gift of {donor}"
    - "we're keeping the {-object} but you can have the {object}"
    - "can i bring it in {date} for a curator to look at"
    - "it's signed {artist} on the back and {donor} would like you to have it"
    - "the label should thank {donor}, not {-donor}"
    - "made some time after {from_year}, certainly by {to_year}"
    - "Do you accept bequests?"
    - "bought in {-origin} but it was made in {origin}"
    - "{donor} here, dropping off the {object} at {time}"
remarks:
  - "I haven't been since a school trip"
  - "is the cafe any good?"
  - "are we allowed to take photos"
  - "let me ask the others"
  - "my feet always ache after an hour in these places"
  - "sorry, I know nothing about art"

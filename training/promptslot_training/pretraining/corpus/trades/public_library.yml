values:
  format: [hardback, paperback, large print, audiobook, ebook, braille, DVD, Blu-ray, graphic novel,
    talking book, sheet music, easy read, board book, magazine]
  topic: [the Tudors, volcanoes, beekeeping, local history, grief, dinosaurs, coal mining, tax law,
    the Cold War, potty training, black holes, family trees, Roman Britain, dyslexia, bird migration]
slots:
  title:
    values: [title]
    names: [title, book_title, item_name]
    questions: ["What is the book called?", "Which title?", "What does it say on the cover?"]
    continuations: ["I'll search the catalogue for the title ___", "The book is called ___", "You want a copy of ___"]
    answers: ["(it's called|the cover says) {title}", "{title}, i think the author is {author}", "not {-title}, the next one, {title}"]
  author:
    values: [person, last_name]
    names: [author, writer, written_by]
    questions: ["Who wrote it?", "Which author?", "Do you remember the writer's name?"]
    continuations: ["It was written by ___", "The author is ___", "___ wrote the book"]
    answers: ["(somebody called|pretty sure it's) {author}", "{author}, i always mix them up with {-author}"]
  borrower:
    values: [person, first_name]
    names: [borrower, member_name, cardholder]
    questions: ["Whose card is it?", "What is your name?", "Who is borrowing it?"]
    continuations: ["The card belongs to ___", "I'll lend it to ___", "The member's name is ___"]
    answers: ["it's on {borrower}'s card", "(i'm|my name is) {borrower}"]
  card:
    values: [digits, code]
    names: [card_number, member_id, barcode]
    questions: ["What is your library card number?", "Can you read me the barcode?", "Which membership number?"]
    continuations: ["Your card number is ___", "I'll open account number ___", "The barcode reads ___"]
    answers: ["on the back it says {card}", "{-card} was the one i lost, now it's {card}"]
  format:
    values: [format]
    names: [format, edition_type, medium]
    questions: ["In which format?", "Print, audio or something else?", "What sort of edition do you need?"]
    continuations: ["The format is ___", "I'll look for the ___ edition", "You would like it in ___ form"]
    answers: ["{format} if (poss|there is one)", "{-format} is no use to me, {format} please"]
  genre:
    values: [story_genre]
    names: [genre, fiction_category, story_type]
    questions: ["What kind of stories do you enjoy?", "Which genre?", "Which fiction shelf shall we try?"]
    continuations: ["The genre is ___", "Try our ___ shelves", "The kind of story you like is ___"]
    answers: ["mostly {genre*}", "gone off {-genre}, let's try {genre}"]
  topic:
    values: [topic, hobby, school_subject]
    names: [subject, topic, about]
    questions: ["What should it be about?", "Which subject are you researching?", "On what topic?"]
    continuations: ["You are reading up on ___", "The subject is ___", "I'll find non-fiction about ___"]
    answers: ["it's for a project on {topic}", "{topic}, beginner level"]
  language:
    values: [language]
    names: [language, text_language, written_in]
    questions: ["In which language?", "What language do you read in?", "Which translation do you need?"]
    continuations: ["The text will be in ___", "The language is ___", "I'll look for a translation into ___"]
    answers: ["she only reads {language}", "{language} rather than {-language}"]
  reader_age:
    values: [age]
    names: [reader_age, age, years_old]
    questions: ["How old is the reader?", "For what age?", "What age is the person it's for?"]
    continuations: ["The reader is aged ___", "I'll pick books for the age of ___", "Their age is ___"]
    answers: ["(he's|she's) just turned {reader_age}"]
  lending_branch:
    values: [district, city]
    names: [lending_branch, "branch:from", borrowed_at]
    questions: ["Which branch does the copy come from?", "Which library owns it?", "Where was it issued?"]
    continuations: ["The copy comes from ___", "It belongs to the library in ___", "The lending branch is ___"]
    answers: ["the stamp inside says {lending_branch}", "it's from {lending_branch}"]
  pickup_branch:
    values: [district, city]
    names: [pickup_branch, "branch:to", collect_at]
    questions: ["Where will you collect it?", "Which branch should it go to?", "Where shall we send it?"]
    continuations: ["It will be waiting for you at ___", "I'll have it sent to ___", "The pickup branch is ___"]
    answers: ["{pickup_branch} is nearest to work", "no longer {-pickup_branch}, send it to {pickup_branch}"]
  due_date:
    values: [date]
    names: [due_date, current_due_date, "date:old"]
    questions: ["When is it due at the moment?", "What date is stamped in it?", "When does the loan run out?"]
    continuations: ["At present it is due back ___", "The loan currently ends ___", "The old due date is ___"]
    answers: ["the slip says {due_date}"]
  renew_until:
    values: [date]
    names: [renew_until, new_due_date, "date:new"]
    questions: ["Until when do you want to keep it?", "What should the new due date be?", "To which day shall I extend it?"]
    continuations: ["I'll renew it until ___", "The new due date is ___", "You may now keep it until ___"]
    answers: ["i'll have finished by {renew_until}", "till {renew_until} should do"]
intents:
  reserve_item:
    - "Would you put {title} by {author} on hold for me, please?"
    - "reserve {title} {format}"
    - "how long's the queue for {title}"
    - "{borrower} here, card {card}. put me down for the new {author}"
    - "i've read {-title} so it's {title} i need next"
    - "can i reserve something"
    - "is there a {language} translation of {title} on the shelves"
    - "my eyes aren't what they were, does {title} come in {format}?"
    - "Our reading group has chosen {title}. Please hold it for {borrower} at {pickup_branch}."
    - "the {author} one with the blue cover, can't think of the name"
    - "hold {title*} on {card} (ta|pls)"
    - "{format} of {title}, sorry i said {-format} before"
    - "{author} wrote it and {borrower} wants to borrow it"
    - "has anyone brought {title/author} back yet"
  renew_loan:
    - "{title} is due {due_date}, can i hang on to it till {renew_until}"
    - "renew everything on {card}"
    - "I am only halfway through {title} and would be grateful for more time."
    - "need to renew"
    - "extend to {renew_until} pls"
    - "could {borrower} bring it back {renew_until} instead of {due_date}?"
    - "got a text saying my {format} has to be back {due_date} but i'm away"
    - "renew {title} but not {-title}, that one's going back"
    - "until {-renew_until}, actually no, {renew_until} to be safe"
    - "name {borrower} card {card} due {due_date}"
    - "how many times am i allowed to renew the same book"
    - "May I keep the {author} until {renew_until}? The stamp says {due_date}."
    - "don't want another fine!! push {title} back for me"
  suggest_reading:
    - "what would you give a {reader_age} year old who likes {genre}"
    - "need something on {topic} for (homework|an essay|a talk i'm giving)"
    - "I have run out of {author}. Who else writes good {genre}?"
    - "{genre} in {language}"
    - "no idea what to read next"
    - "no more {-genre} please, it keeps me awake. maybe {genre}"
    - "Do you hold anything about {topic} in {format}?"
    - "my grandson is {reader_age} and mad about {topic}"
    - "couldn't get on with {-author} at all, is {author} easier?"
    - "{topic*}, anything you've got"
    - "We have just moved here and would love {language} books for age {reader_age}."
    - "a fat {genre} {format} for the beach"
    - "he's {reader_age} not {-reader_age}, so pitch it accordingly"
    - "these are all about {-topic}, i asked for {topic}"
  transfer_item:
    - "can you get {title} sent from {lending_branch} to {pickup_branch}"
    - "the only copy's at {lending_branch} and i don't drive"
    - "I should like to collect it at {pickup_branch}, although the catalogue lists it under {lending_branch}."
    - "pickup {pickup_branch} card {card}"
    - "do you bring books over from other branches"
    - "{lending_branch} has the {format}, could it go on the van to {pickup_branch}?"
    - "change my collection point from {-pickup_branch} to {pickup_branch}"
    - "has {title} reached {pickup_branch} yet? it's for {borrower}"
    - "{lending_branch} -> {pickup_branch} (pls|thx)"
    - "the {-lending_branch} copy has pages missing so ask {lending_branch} for theirs"
    - "Please request the {language} edition from {lending_branch}."
    - "is there a charge for a transfer"
    - "whatever you have by {author}, send it over to {pickup_branch}"
remarks:
  - "i've been coming here since i was tiny"
  - "one sec, the card's at the bottom of my bag"
  - "I'm afraid it got slightly damp in the bath."
  - "is the photocopier mended"
  - "I do hope they never close this place."
  - "whispering cos the baby's asleep"

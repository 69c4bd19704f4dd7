values:
  format: [vinyl, LP, CD, cassette, 7 inch, 12 inch, picture disc, box set, double LP, MiniDisc, 8-track,
    shellac 78, coloured vinyl, test pressing]
  condition: [mint, near mint, sealed, VG+, very good, excellent, fair, scratched, well worn, unplayed,
    warped, like new]
  label: [Blue Note, Motown, Rough Trade, Stax, Decca, Sub Pop, Trojan, 4AD, Warp, Verve, Chess, ECM,
    Ninja Tune, Deutsche Grammophon, Studio One]
slots:
  album:
    values: [title]
    names: [album, record_title, release]
    questions: ["Which album?", "What's the record called?", "What title is on the sleeve?"]
    continuations: ["The album is called ___", "The title on the sleeve is ___", "I'll check for a copy of ___"]
    answers: ["{album}, their second one", "i own {-album} already, it's {album}"]
  track:
    values: [title]
    names: [track, song_title, cut]
    questions: ["Which song on it?", "What is the track called?", "Which individual track do you mean?"]
    continuations: ["The track is called ___", "The record includes the song ___", "I'll drop the needle on the song ___"]
    answers: ["{track}, on side two", "the song {track} off {album}"]
  artist:
    values: [performer]
    names: [artist, band, recorded_by]
    questions: ["Who is it by?", "Which artist?", "Whose records are you after?"]
    continuations: ["It was recorded by ___", "It's filed under the artist ___", "The performer is ___"]
    answers: ["(it's|that'd be) {artist}", "{artist}, sorry, not {-artist}"]
  genre:
    values: [music_genre]
    names: [genre, style, music_section]
    questions: ["What kind of music?", "Which genre?", "Which section of the racks?"]
    continuations: ["The genre is ___", "Have a dig in the ___ crates", "The style of music is ___"]
    answers: ["{genre*} mainly"]
  format:
    values: [format]
    names: [format, medium, carrier]
    questions: ["On what format?", "Vinyl, CD or something else?", "Which medium is it on?"]
    continuations: ["The format is ___", "It comes on ___", "The medium you collect is ___"]
    answers: ["on {format}", "nothing to play a {-format} on, so {format}"]
  condition:
    values: [condition]
    names: [condition, grade, state_of_disc]
    questions: ["In what condition?", "How would you grade it?", "What shape is the disc in?"]
    continuations: ["It is graded ___", "The condition is ___", "I'd describe the disc as ___"]
    answers: ["i'd call it {condition}", "more {condition} than {-condition}"]
  label:
    values: [label]
    names: [record_label, imprint, issued_by]
    questions: ["On which label?", "Who put it out?", "Which record company issued it?"]
    continuations: ["It came out on the label ___", "The record company is ___", "___ issued it"]
    answers: ["the logo says {label}"]
  year:
    values: [year]
    names: [pressing_year, year, issued_in]
    questions: ["Which year's pressing?", "When was it issued?", "From what year?"]
    continuations: ["It was pressed in the year ___", "The year of issue is ___", "This copy dates from ___"]
    answers: ["{year} going by the sleeve", "the {year} one, not the {-year} reissue"]
  pressed_in:
    values: [country]
    names: [pressing_country, made_in, "country:origin"]
    questions: ["In which country was it pressed?", "Where was the disc made?", "Which country's edition?"]
    continuations: ["The disc was manufactured in ___", "It's an import from ___", "The country of the pressing is ___"]
    answers: ["small print says made in {pressed_in}"]
  ship_to:
    values: [country]
    names: [shipping_country, deliver_to, "country:destination"]
    questions: ["Which country are we posting to?", "Where should the parcel go?", "In what country do you live?"]
    continuations: ["We'll post it to ___", "The parcel is bound for ___", "The delivery country is ___"]
    answers: ["i'm based in {ship_to}"]
  budget:
    values: [money]
    names: [budget, max_spend, "price:buy"]
    questions: ["How much do you want to spend?", "What's the most you would pay?", "What is your budget?"]
    continuations: ["You'll pay at most ___", "Your budget is ___", "I won't show you anything over ___"]
    answers: ["can't go above {budget}"]
  asking_price:
    values: [money]
    names: [asking_price, wanted_amount, "price:sell"]
    questions: ["How much do you want for it?", "What's your asking price?", "What would you sell for?"]
    continuations: ["You would sell for ___", "Your asking price is ___", "You want us to pay you ___"]
    answers: ["was hoping to get {asking_price}", "{-asking_price} is an insult, {asking_price}"]
  quantity:
    values: [small_number]
    names: [quantity, copies, number_of_records]
    questions: ["How many?", "How many records is that?", "What number of copies?"]
    continuations: ["The number of records is ___", "That makes ___ copies", "I'll write down a quantity of ___"]
    answers: ["{quantity} altogether"]
  customer:
    values: [person, first_name]
    names: [customer, name, hold_for]
    questions: ["What name shall I write on it?", "Who am I speaking to?", "Who is the order for?"]
    continuations: ["It's behind the counter for ___", "The customer is ___", "Your name is ___"]
    answers: ["stick {customer} on it", "name's {customer}"]
intents:
  check_racks:
    - "got {album} on {format}?"
    - "I have been hunting for a {year} {label} pressing of {album} for years. Might you have one?"
    - "which {artist} album has {track} on it, and is it in"
    - "any {genre} come in this week"
    - "just wondering what's new in the racks"
    - "{artist} {format} {condition} under {budget}"
    - "the copy made in {pressed_in} please, the one from {-pressed_in} sounds thin"
    - "does your {album} have the bonus track {track}"
    - "My brother collects {genre} and I have {budget} to spend on him."
    - "after {artist*}, second hand is fine"
    - "don't want the {-format}, has to be {format}"
    - "is the {album} in the window really {condition}"
    - "where do you keep the {label} stuff"
    - "could i hear {track} on the shop deck before i buy"
  mail_order:
    - "Please send {quantity} copies of {album} to me in {ship_to}."
    - "postage to {ship_to} for one {format}?"
    - "can you order in the {pressed_in} edition and post it to {ship_to}"
    - "preorder new {artist}, name {customer}"
    - "do you do mail order"
    - "it's {customer}, make that {quantity} copies instead of {-quantity}"
    - "I live in {ship_to} and cannot find the pressing from {pressed_in} anywhere."
    - "{album} {format} x{quantity}"
    - "get it from {label} for me as long as it's below {budget}"
    - "ship to {ship_to}, i've left {-ship_to}"
    - "cancel {-album} and send {album} in its place"
    - "Kindly put {customer} on the list for the {artist} reissue."
    - "will you pack it properly, last one arrived bent"
  sell_records:
    - "do you buy collections"
    - "i've {quantity} {genre} records, want {asking_price} for the lot"
    - "what would you give me for {album}, {condition}"
    - "My late father left a {year} {artist} {format}, and I wonder whether it is worth anything."
    - "{label} original, made in {pressed_in}, {asking_price} ono"
    - "paid {-budget} for it but i'd take {asking_price}"
    - "selling my {artist}, keeping the {-artist}"
    - "said {-condition} earlier but in daylight it's {condition}"
    - "if you give me {asking_price} for mine i'll spend up to {budget} in the shop"
    - "clearing the loft, can someone come and look"
    - "signed copy of {album}. interested? {customer}"
    - "it's the rare one with {track} on the b side"
    - "Would you take {genre} on {format}, or is there no call for it?"
  return_faulty:
    - "{album} skips all through {track}"
    - "you sold this as {-condition} and it's {condition}"
    - "I'd like to bring a record back."
    - "sleeve says {album} but the disc inside is {-album}"
    - "{customer} here, the {artist} {format} won't play"
    - "There is a loud crackle on {track}, although the rest of {album} is perfect."
    - "ordered the {year} pressing, got {-year}"
    - "{quantity} of them turned up cracked"
    - "who pays return postage from {ship_to}"
    - "can i swap without a receipt"
    - "pretty sure this {label} {format} is a bootleg"
    - "it's not {-track} that jumps, it's {track}"
    - "I was given two of the same {artist} record and should like to return one."
remarks:
  - "i've run out of shelf space as it is"
  - "what's this you've got on? it's great"
  - "It just sounds warmer, doesn't it?"
  - "my partner must never find out"
  - "wait, checking my wants list"
  - "glad you lot are still going"

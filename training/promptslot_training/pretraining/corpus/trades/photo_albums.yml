values:
  album: [Summer Holidays, Baby's First Year, Best of the Dog, Our Wedding, Road Trip, Family, Garden Progress,
    To Print, Graduation, Old Scans, Favourites, Kitchen Before and After, Nights Out, Camera Roll, Ski Week,
    Grandma at Ninety, Work Stuff, Sunsets, The Big Move, School Plays, Odds and Ends, Honeymoon]
  effect: [sepia, black and white, vignette, soft focus, vivid, film grain, warm tone, high contrast, matte,
    background blur, red eye removal, sharpen, faded, HDR, cool tone, pencil sketch]
slots:
  person:
    values: [first_name, relative, person]
    names: [person_pictured, who, face]
    questions: ["Who is in the picture?", "Whose face should I look for?", "Photos of whom?"]
    continuations: ["The person in the picture is ___", "I'll look for the face of ___", "___ appears in the shot"]
    answers: ["the ones with {person*}", "that's {person}, not {-person}"]
  subject:
    values: [animal, vehicle, plant, dish]
    names: [subject, object_pictured, content]
    questions: ["What is it a picture of?", "What thing can be seen in it?", "What did you photograph?"]
    continuations: ["The picture shows a ___", "The thing photographed is ___", "I'll scan your pictures for any ___"]
    answers: ["there's a {subject} in it", "a close-up of the {subject}"]
  landmark:
    values: [landmark]
    names: [landmark, sight, attraction]
    questions: ["At which landmark?", "Which sight were you visiting?", "What attraction is in the background?"]
    continuations: ["The landmark is ___", "You were standing in front of ___", "The sight in the background is ___"]
    answers: ["right by {landmark}", "{landmark}, when we were in {place}"]
  place:
    values: [city, country, state]
    names: [location, place, taken_in]
    questions: ["In which town or country was it taken?", "What part of the world were you in?", "Where was the trip to?"]
    continuations: ["They were taken in ___", "The trip was to ___", "I'll zoom the map to ___"]
    answers: ["somewhere in {place}", "{place}, or was it {-place}? no, the first"]
  taken:
    values: [year, month, past_date]
    names: [date_taken, when, capture_date]
    questions: ["When were they taken?", "From when?", "Roughly when did you shoot it?"]
    continuations: ["They date from ___", "I'll scroll the timeline to ___", "The date taken is ___"]
    answers: ["must have been {taken}", "{taken} (ish|at a guess)"]
  conditions:
    values: [weather]
    names: [weather, conditions, sky]
    questions: ["What was the weather like?", "In what conditions was it shot?", "What was the sky doing?"]
    continuations: ["The weather in the picture is ___", "The conditions were ___", "I'll filter by the weather ___"]
    answers: ["{conditions} all day", "i remember {conditions}"]
  source:
    values: [album, holiday]
    names: [source_album, "album:from", current_album]
    questions: ["Which album are they in now?", "From which album?", "Where should I take them from?"]
    continuations: ["At the moment they are in ___", "I'll take them out of ___", "The source album is ___"]
    answers: ["they're sitting in {source}", "out of {source}"]
  target:
    values: [album, holiday]
    names: [target_album, "album:to", destination]
    questions: ["Which album should they go in?", "Into which album?", "Where shall I file them?"]
    continuations: ["I'll file them under ___", "They will end up in ___", "The destination album is ___"]
    answers: ["(pop|stick) them in {target}", "a new one called {target}"]
  recipient:
    values: [first_name, relative, email]
    names: [recipient, share_with, viewer]
    questions: ["Who should get them?", "With whom shall I share?", "Who is the link for?"]
    continuations: ["I'll share them with ___", "The link goes to ___", "___ will be able to view them"]
    answers: ["send to {recipient*}", "only {recipient}, keep {-recipient} off it"]
  app:
    values: [software]
    names: [app, application, share_via]
    questions: ["Through which app?", "Which application shall I use?", "What program should they go to?"]
    continuations: ["I'll pass them to the app ___", "The application is ___", "They will be sent by way of ___"]
    answers: ["(via|use) {app}", "{app}, i deleted {-app}"]
  file:
    values: [file_name]
    names: [file, file_name, image]
    questions: ["Which file?", "What is the image's file name?", "Which file shall I open?"]
    continuations: ["The file is named ___", "I'll open ___ in the editor", "I'll keep an untouched copy of ___"]
    answers: ["it's saved as {file}"]
  effect:
    values: [effect]
    names: [effect, filter, look]
    questions: ["Which effect?", "What filter shall I apply?", "What look are you going for?"]
    continuations: ["I'll apply ___", "The filter is ___", "The picture gets the effect ___"]
    answers: ["try {effect*}", "{effect}, {-effect} looked awful"]
  strength:
    values: [percent]
    names: [strength, intensity, level]
    questions: ["How strong?", "At what intensity?", "How far up should the slider go?"]
    continuations: ["The strength is ___", "I'll set the slider to ___", "The effect is applied at ___"]
    answers: ["(about|only) {strength}"]
intents:
  find_photos:
    - "pics of {person} in {place}"
    - "Could you find the photograph of {person} at {landmark} from {taken}?"
    - "where's that one with the {subject}"
    - "{place} {taken}"
    - "show me {person/subject/landmark}"
    - "we were at {landmark} and the weather was {conditions}, find those"
    - "i can't find a picture"
    - "{person*} together, without {-person}"
    - "not the {-place} trip, the {place} one"
    - "any {conditions} shots from {taken}?"
    - "the one where {subject=the cake} is falling over"
    - "look in {source} for a {subject}"
    - "these are from {-taken}, i wanted {taken}"
    - "show me some old memories"
  organise_album:
    - "move these from {source} to {target}"
    - "{target} should have everything that's in {source}"
    - "Please gather all my pictures of {person} into an album named {target}."
    - "new album {target}"
    - "my library is such a mess"
    - "take the {subject} ones out of {source}"
    - "into {target}, out of {source}"
    - "they belong in {target}, i never said {-target}"
    - "file {place} {taken} under {target}"
    - "{file} ended up in {source} somehow, it goes in {target}"
    - "merge {source} into {target}"
    - "leave {-source} alone and empty {source}"
    - "How do I make an album?"
    - "start {target} with the best few of {landmark}"
  share_photos:
    - "send {recipient} the photos of {person}"
    - "share {source} with {recipient*}"
    - "I'd like the pictures of {person} from {taken} to go to {recipient}, please."
    - "{file} to {recipient} on {app}"
    - "{recipient} keeps asking for the {place} pics"
    - "can other people see my albums?"
    - "export {source} to {app}"
    - "don't let {-recipient} see, it's a surprise. just {recipient}"
    - "{person} looks so funny here, {recipient} has to see it"
    - "{-app} squashes them, go through {app}"
    - "make me a link"
    - "give {recipient} the {landmark} ones, only those {person} is in"
    - "forward the {subject} shot to {recipient}"
    - "Would you let {recipient} view {source} as well?"
  edit_photo:
    - "{effect} on {file}"
    - "Please apply {effect} at {strength} to the portrait of {person}."
    - "can you make this look better"
    - "{-strength} is way too much, bring it to {strength}"
    - "take off {-effect} and do {effect}"
    - "open {file} in {app}"
    - "the {conditions} made everything look flat, try {effect}"
    - "{effect*} for all of {source}"
    - "{file} {effect} {strength}"
    - "how would the {subject} picture look with {effect}?"
    - "wrong one, edit {file} rather than {-file}"
    - "add {effect} then save a copy in {target}"
    - "what filters are there"
    - "give the {landmark} shot {effect=an old postcard look}"
remarks:
  - "we all look so young"
  - "I really must delete some of these"
  - "will the originals be kept?"
  - "half of them are just my thumb"
  - "give me a second, need my glasses"
  - "aww I'd forgotten about that day"

values:
  programme: [the breakfast show, Drivetime, the Late Lounge, Sunday Love Songs, the Golden Hour,
    Night Owls, the lunchtime jukebox, Weekend Warm-Up, the chart show, Early Risers, the Vinyl Vault]
  occasion: [birthday, wedding anniversary, retirement, graduation, engagement, new baby, driving test,
    first day at work, golden wedding, exam results, homecoming, housewarming, hen do]
slots:
  song:
    values: [title]
    names: [song, track_title, tune]
    questions: ["Which song?", "What's the track called?", "Which tune shall we put on for you?"]
    continuations: ["The song is called ___", "Coming up next is the track ___", "We'll cue up the tune ___"]
    answers: ["(has to be|go on then,) {song}", "{song}, the {artist} version", "scrap {-song}, {song}"]
  artist:
    values: [performer]
    names: [artist, singer, band]
    questions: ["Who sings it?", "Which artist?", "Whose recording do you want?"]
    continuations: ["It is sung by ___", "The artist is ___", "Here is a record from ___"]
    answers: ["{artist} did the original", "{artist}, never the {-artist} cover"]
  genre:
    values: [music_genre]
    names: [genre, music_style, sound]
    questions: ["What style of music?", "Which genre are you in the mood for?", "What sort of sound?"]
    continuations: ["The style of music is ___", "We'll dig out a bit of ___", "Your kind of music is ___"]
    answers: ["a bit of {genre}", "{genre*}, just no {-genre}"]
  year:
    values: [year]
    names: [year, release_year, chart_year]
    questions: ["From which year?", "What year was it a hit?", "Which year shall we go back to?"]
    continuations: ["It charted in ___", "The year is ___", "We're going back to the year ___"]
    answers: ["must have been {year}"]
  caller:
    values: [first_name, person]
    names: [caller, sender, "name:from"]
    questions: ["Who's calling?", "Who shall we say it's from?", "What's your name?"]
    continuations: ["This one was sent in by ___", "On the line we have ___", "The listener who wrote in is ___"]
    answers: ["(say it's from|you're talking to) {caller}", "{caller} in {caller_town}"]
  recipient:
    values: [first_name, person]
    names: [dedicated_to, recipient, "name:to"]
    questions: ["Who is it for?", "To whom is it dedicated?", "Who gets the shout-out?"]
    continuations: ["This one goes out to ___", "It is dedicated to ___", "___ is getting a mention"]
    answers: ["for my lovely {recipient}", "{recipient}, with love from {caller}"]
  caller_town:
    values: [city, district]
    names: [caller_town, calling_from, listener_location]
    questions: ["Where are you calling from?", "Where are you listening?", "Which town are you in yourself?"]
    continuations: ["You are calling from ___", "Our caller lives in ___", "You're tuned in from ___"]
    answers: ["(sunny|rainy old) {caller_town}"]
  recipient_town:
    values: [city, district]
    names: [recipient_town, their_location, "town:recipient"]
    questions: ["Where do they live?", "Where will they be listening?", "Which town is the greeting going to?"]
    continuations: ["The greeting goes all the way to ___", "They live in ___", "The person it's for is in ___"]
    answers: ["they're over in {recipient_town}", "{recipient_town} now, they left {-recipient_town}"]
  occasion:
    values: [occasion, holiday]
    names: [occasion, celebration, reason]
    questions: ["What's the occasion?", "What are you celebrating?", "Is it to mark something special?"]
    continuations: ["The occasion is ___", "You are celebrating ___", "We'll mention that it's for the ___"]
    answers: ["it's to mark the {occasion}"]
  message:
    values: [message_text]
    names: [message, dedication_text, greeting]
    questions: ["What should we read out?", "What's your message?", "What would you like to tell them?"]
    continuations: ["On air we will say ___", "Your message reads ___", "The words to read out are ___"]
    answers: ["just say {message}", "tell them {message}"]
  programme:
    values: [programme]
    names: [programme, radio_show, show_name]
    questions: ["On which show?", "Which programme?", "During which of our shows?"]
    continuations: ["The programme is ___", "It airs during ___", "I'll pass it to the team on ___"]
    answers: ["(on|during) {programme}"]
  presenter:
    values: [first_name, person]
    names: [presenter, dj, host]
    questions: ["Which presenter?", "Who is the DJ?", "Who's hosting that show?"]
    continuations: ["The show is presented by ___", "The DJ is ___", "___ is at the microphone"]
    answers: ["{presenter}, standing in for {-presenter}"]
  time:
    values: [time]
    names: [air_time, time, broadcast_time]
    questions: ["At what time?", "Roughly what time on air?", "What time will you have the radio on?"]
    continuations: ["The time on air is ___", "Listen out at ___", "I'll check the running order for ___"]
    answers: ["(close to|just after) {time}"]
  phone:
    values: [phone]
    names: [phone, callback_number, mobile]
    questions: ["What number can we ring you on?", "What's your phone number?", "How can the studio call you back?"]
    continuations: ["The studio will ring ___", "Your number is ___", "We'll call you back on ___"]
    answers: ["ring me on {phone}"]
intents:
  request_record:
    - "morning {presenter}! any chance of {song}? {caller} in {caller_town}"
    - "stuck in traffic outside {caller_town}, {artist} would get me through it"
    - "Dear {presenter}, I should so love to hear {song} on {programme}."
    - "{song} {artist} pleeease"
    - "are you still taking requests"
    - "that's enough {-artist} for one day, give {artist} a turn"
    - "the whole workshop has voted and we want {genre}"
    - "left school in {year}, take me back there"
    - "could you hold {song} until {time}? that's when my break is"
    - "i texted {-song} but i meant {song}, bloody autocorrect"
    - "you never have any {genre} on {programme}. sort it out {presenter}"
    - "{caller} again, still waiting on my {artist} x"
    - "If you can find it, the {year} recording of {song} by {artist} would make my day."
    - "something cheerful for the washing up, you pick"
  send_dedication:
    - "shout out to {recipient} from {caller}"
    - "Please would you dedicate {song} to {recipient} in {recipient_town} for their {occasion}?"
    - "it's {caller} in {caller_town}, say hi to {recipient} over in {recipient_town}"
    - "{presenter} can you tell {recipient} {message}"
    - "i'd like to do a dedication"
    - "{recipient} gets in the car at {time}, read it then"
    - "from {caller} to {recipient}: {message}"
    - "you said {-recipient} on air, the name is {recipient}!"
    - "big hello to {recipient*} on the night shift"
    - "My daughter has moved to {recipient_town} and I am still in {caller_town}. She adores {artist}."
    - "{occasion} mention for {recipient} on {programme} pls"
    - "don't bring up the {-occasion}, it's for the {occasion}"
    - "{song} was our first dance. love, {caller}"
    - "can i send a message without giving my name"
  identify_record:
    - "what was that you had on at {time}"
    - "{presenter} finished {programme} with a gorgeous {genre} thing, name?"
    - "Was that {artist} just before the news?"
    - "who was THAT"
    - "whose version of {song} did i just hear"
    - "it sounded like {-artist} but my husband swears it was {artist}"
    - "track list for {programme} pls"
    - "I caught the end of a record from {year} and it has been in my head ever since."
    - "about {time}, or no, it can't have been {-time} as i was still asleep"
    - "settle an argument, did {song} come out in {year}"
    - "missed the name of the last song, went through a tunnel"
    - "text the title to {phone} if you find it"
    - "the new {artist} single {presenter} keeps raving about, what's it called"
  enter_competition:
    - "{caller}, {caller_town}, {phone}"
    - "mystery year is {year}!!"
    - "I believe the hidden voice belongs to {artist}. My name is {caller}."
    - "how do i enter"
    - "the backwards intro is {song}, call me on {phone}"
    - "change my answer from {-year} to {year}"
    - "put me up against {presenter} in the quiz"
    - "Is the competition on {programme} open to listeners in {caller_town}?"
    - "don't use {-phone}, that's work. {phone}"
    - "{song} by {artist}, easy. from {caller}"
    - "have the lines closed yet"
    - "i can go on air at {time}, specialist round {genre}"
    - "everyone's going to say {-artist} but it's {artist}"
remarks:
  - "long time listener, first time texting"
  - "am i on air right now?"
  - "hold on, turning the radio down"
  - "You keep me company every single day."
  - "signal's dreadful round here"
  - "too many adverts lately if you ask me"

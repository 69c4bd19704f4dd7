values:
  topic: [politics, climate change, interest rates, space exploration, housing, artificial intelligence, elections,
    public health, celebrity gossip, crime, education, oil prices, the royal family, farming, trade talks, strikes,
    science, immigration, cost of living, cyber security, arts, wildlife, transport, start-ups]
  outlet: [BBC, Reuters, The Guardian, Al Jazeera, Associated Press, Financial Times, Le Monde, NPR, The Hindu, CNN,
    Der Spiegel, Bloomberg, Daily Nation, The Economist, Sky News, Straits Times, El País, Politico, Evening Echo]
slots:
  topic:
    values: [topic, sport, weather]
    names: [topic, subject, interest]
    questions: ["What topic interests you?", "What should the stories be about?", "Which subject shall I cover?"]
    continuations: ["The stories will be about ___", "The topic is ___", "You'll see more on ___"]
    answers: ["(mostly|anything on) {topic*}", "{topic} but spare me {muted}"]
  muted:
    values: [topic, sport, performer]
    names: [muted_topic, "topic:exclude", hide]
    questions: ["What would you rather not hear about?", "Which subject shall I mute?", "What should be left out?"]
    continuations: ["You'll see nothing more about ___", "I'll mute ___", "The subject to leave out is ___"]
    answers: ["no more {muted*}", "i've had my fill of {muted}"]
  outlet:
    values: [outlet]
    names: [source, outlet, publisher]
    questions: ["From which source?", "Which paper or broadcaster?", "Whose reporting do you want?"]
    continuations: ["The source is ___", "I'll take the stories from ___", "It was published by ___"]
    answers: ["i trust {outlet*}", "{outlet}, {-outlet} is paywalled"]
  country:
    values: [country]
    names: [country, nation, country_edition]
    questions: ["News from which country?", "Which nation?", "Which country's edition do you want?"]
    continuations: ["The country is ___", "Here is the national news for ___", "I'll switch to the country edition for ___"]
    answers: ["my family's in {country}", "{country} as a whole"]
  region:
    values: [state]
    names: [region, state, province]
    questions: ["Which state or region?", "For what province?", "Which region's news?"]
    continuations: ["The region is ___", "Here is the regional news for ___", "I'll cover the state of ___"]
    answers: ["all of {region}", "{region}, around {city}"]
  city:
    values: [city]
    names: [city, town, local_area]
    questions: ["Which city?", "What town counts as local for you?", "For which city do you want headlines?"]
    continuations: ["The city is ___", "Local stories will come from the town of ___", "Here is the city desk for ___"]
    answers: ["i live in {city}", "{city} now, we left {-city}"]
  figure:
    values: [performer, person]
    names: [person, public_figure, who]
    questions: ["Who is the story about?", "Which person?", "Whose name should I look for?"]
    continuations: ["The person in the story is ___", "I'll look for mentions of the name ___", "It is a profile of ___"]
    answers: ["it was about {figure}", "someone called {figure}"]
  published:
    values: [past_date, year]
    names: [published, publication_date, date]
    questions: ["When was it published?", "From when?", "When did the story run?"]
    continuations: ["The publication date is ___", "I'll search the archive for stories dated ___", "The story ran ___"]
    answers: ["{published} (i think|or thereabouts)"]
  time:
    values: [time, part_of_day]
    names: [delivery_time, time, send_at]
    questions: ["At what time should it arrive?", "When in the day do you read?", "What time shall I send it?"]
    continuations: ["The delivery time is ___", "Your digest will arrive at ___", "I'll have it ready by ___"]
    answers: ["{time} suits me", "i'm busy at {-time}, so {time}"]
  frequency:
    values: [frequency]
    names: [frequency, how_often, schedule]
    questions: ["How often?", "How frequently should it come?", "On what schedule?"]
    continuations: ["You'll get it ___", "The frequency is ___", "A new digest goes out ___"]
    answers: ["{frequency} is enough", "{frequency}, {time}"]
  email:
    values: [email]
    names: [email, email_address, send_to]
    questions: ["To which email address?", "Where shall I mail it?", "What is the address of the inbox?"]
    continuations: ["I'll mail it to ___", "The email address is ___", "Look for it in the inbox of ___"]
    answers: ["use {email}", "{email}, i never check {-email}"]
  link:
    values: [url]
    names: [link, url, article_address]
    questions: ["What is the link?", "Can you paste the web address?", "Which page shall I read?"]
    continuations: ["The article is at ___", "I'll open the link ___", "The web address is ___"]
    answers: ["here you go {link}", "{link} (that one|should work)"]
  language:
    values: [language]
    names: [language, output_language, translate_to]
    questions: ["In which language do you want it?", "What shall I translate it into?", "Which language do you read best?"]
    continuations: ["I'll write it in ___", "You'll read it in ___", "The language of the summary is ___"]
    answers: ["{language} is easiest", "in {language}, my {-language} is rusty"]
intents:
  read_headlines:
    - "what's going on in {city/country/region}"
    - "{topic} headlines"
    - "Would you read me the top stories from {outlet}?"
    - "catch me up, i've been off grid"
    - "{country} news minus the {muted}"
    - "anything new on {figure/topic}?"
    - "sirens all over {city}, what happened"
    - "how is {outlet} covering {topic} in {country}"
    - "not just {-city}, the whole of {region}"
    - "anything but {muted} please"
    - "{city}, {region} local news"
    - "give me {topic=something cheerful} for once"
    - "news"
    - "I'm in {-country} for work but want the news from home, {country}"
  set_up_digest:
    - "send me {topic*} {frequency}"
    - "I would like a briefing {frequency}, delivered to {email}."
    - "less {muted} more {topic}"
    - "{topic} yes, {muted} no"
    - "if i see one more story about {muted} i'll scream"
    - "digest at {time} instead of {-time}"
    - "can i change what i get"
    - "{-frequency} is overwhelming, make it {frequency}"
    - "add {outlet} and {region} to my roundup"
    - "new address is {email}, {-email} is closing"
    - "{country} edition, in {language}, {time}"
    - "Please drop {muted*} and give the space to {topic}."
    - "sign me up for the newsletter"
    - "stick to {outlet*}, and have it there by {time}"
  find_article:
    - "{outlet} ran a piece on {topic} {published}, can you find it"
    - "that interview with {figure}"
    - "I am trying to trace a report about {city} dated {published}."
    - "lost an article i was halfway through"
    - "{figure} {outlet} {published}"
    - "it wasn't {-outlet} after all, try {outlet}"
    - "archive search {topic} {country}"
    - "did anyone print an obituary for {figure}?"
    - "front pages from {published}"
    - "the {topic} story from {published}, the {-published} one i've read"
    - "How far back does your archive go?"
    - "something about {topic} in {region}, had a big map in it"
    - "wrong person, i'm after {figure} not {-figure}"
    - "dig out what {outlet} wrote about {figure} and mail it to {email}"
  summarise_article:
    - "tldr {link}"
    - "Could you summarise {link} in {language} for me?"
    - "this is way too long, what's the gist"
    - "what does {link} say about {figure/topic}"
    - "it's in {-language} and i need it in {language}"
    - "{link} key points to {email}"
    - "oops {-link} was the wrong tab. {link}"
    - "boil down the {outlet} long read on {topic}"
    - "my uncle forwarded {link}, is there anything in it"
    - "short version pls, skip the bits on {muted}"
    - "Can you shorten articles?"
    - "explain the {country} story simply, in {language}"
    - "just the part of {link} that affects {city/region}"
    - "sum up what {figure} said {published}"
remarks:
  - "it's all so gloomy lately"
  - "I miss having a real paper"
  - "who decides what counts as a top story?"
  - "wait, kettle's boiling"
  - "I only ever read the first paragraph"
  - "you can't believe half of it anyway"

values:
  topic: [true crime, personal finance, ancient history, parenting, astronomy, climate change, start-ups,
    mental health, folklore, politics, sleep, architecture, shipwrecks, linguistics, cold cases, menopause]
  player: [Spotify, Apple Podcasts, Pocket Casts, Overcast, Castro, AntennaPod, Podbean, YouTube, Deezer,
    Audible, BBC Sounds, Castbox]
  speed: [1.25x, 1.5x, 2x, 0.8x, double speed, normal speed, half speed, 1.1x, one and a half times, 1.75x]
slots:
  show:
    values: [title]
    names: [podcast, show_name, feed]
    questions: ["Which podcast?", "What is the show called?", "Which feed do you mean?"]
    continuations: ["The podcast is called ___", "I'll open the feed of ___", "The name of the show is ___"]
    answers: ["the show's called {show}", "{show}, i gave up on {-show}"]
  episode:
    values: [title]
    names: [episode_title, episode, instalment_name]
    questions: ["What is the episode called?", "Which episode?", "What's the title of that instalment?"]
    continuations: ["The episode is titled ___", "This instalment is called ___", "From that show you want the episode ___"]
    answers: ["the one titled {episode}", "{episode}, it's an episode of {show}"]
  host:
    values: [person, performer]
    names: [host, presenter, hosted_by]
    questions: ["Who hosts it?", "Who is the presenter?", "Who asks the questions on it?"]
    continuations: ["It is hosted by ___", "The presenter is ___", "___ does the interviewing"]
    answers: ["{host} presents it", "{host} these days, {-host} left"]
  guest:
    values: [person, performer]
    names: [guest, interviewee, featured_guest]
    questions: ["Who was the guest?", "Who is being interviewed?", "Which guest do you want to hear?"]
    continuations: ["The guest is ___", "It's an interview with ___", "___ was invited on"]
    answers: ["they had {guest} on", "{guest}, talking to {host}"]
  topic:
    values: [topic, hobby, sport]
    names: [topic, subject, theme]
    questions: ["About what?", "Which subject interests you?", "What should they be talking about?"]
    continuations: ["The topic is ___", "They will be discussing ___", "You'd like to hear about ___"]
    answers: ["i'm into {topic*}", "less {-topic}, more {topic}"]
  language:
    values: [language]
    names: [language, spoken_language, audio_language]
    questions: ["In which language?", "What language should they speak?", "Which language do you listen in?"]
    continuations: ["It is spoken in ___", "The language is ___", "I'll only list shows recorded in ___"]
    answers: ["{language}, i need the practice"]
  shortest:
    values: [duration]
    names: [min_length, at_least, "duration:min"]
    questions: ["How long should it be at least?", "What's the minimum length?", "What is the shortest you'd accept?"]
    continuations: ["Episodes will last at least ___", "The minimum length is ___", "I'll skip anything shorter than ___"]
    answers: ["{shortest} or (more|longer)"]
  longest:
    values: [duration]
    names: [max_length, at_most, "duration:max"]
    questions: ["How long may it be at most?", "What's the maximum length?", "How much time have you got?"]
    continuations: ["Episodes will last at most ___", "The maximum length is ___", "I'll skip anything longer than ___"]
    answers: ["{longest} max", "i've only got {longest}"]
  count:
    values: [small_number]
    names: [episode_count, how_many, number_to_download]
    questions: ["How many episodes?", "How many shall I download?", "What number of episodes do you want saved?"]
    continuations: ["I'll fetch ___ episodes", "The number of episodes is ___", "You'll have ___ of them offline"]
    answers: ["the (latest|last) {count}", "{count}, no room for {-count}"]
  device:
    values: [device]
    names: [device, save_to, hardware]
    questions: ["On which device?", "What will you listen on?", "Which device should they go to?"]
    continuations: ["I'll sync them to your ___", "The device is ___", "You listen on your ___"]
    answers: ["on (my|the) {device}"]
  speed:
    values: [speed]
    names: [playback_speed, speed, rate]
    questions: ["At what speed?", "How fast should it play?", "Which playback rate?"]
    continuations: ["It will run at ___", "The playback speed is ___", "I'll set the rate to ___"]
    answers: ["{speed} is comfortable", "{-speed} sounds silly, {speed}"]
  old_app:
    values: [player]
    names: [old_app, "app:from", import_source]
    questions: ["Which app are you leaving?", "Where are your subscriptions now?", "Which app shall I import from?"]
    continuations: ["I'll export everything from ___", "Your old app is ___", "Until now you have used ___"]
    answers: ["been on {old_app} for years"]
  new_app:
    values: [player]
    names: [new_app, "app:to", export_target]
    questions: ["Which app are you moving to?", "Where should your subscriptions go?", "Which app will you use from now on?"]
    continuations: ["I'll copy everything into ___", "Your new app is ___", "From now on you'll use ___"]
    answers: ["giving {new_app} a go"]
intents:
  discover_shows:
    - "need a new podcast"
    - "anything on {topic} that's under {longest}"
    - "I am learning {language} and would welcome a gentle programme about {topic}."
    - "does {host} have a show of their own"
    - "{topic} pods, {shortest} to {longest}"
    - "long drive coming up so nothing shorter than {shortest}"
    - "had my fill of {-topic}, got anything about {topic}?"
    - "finished every last {show} and now i'm bereft, what's similar"
    - "No more than {longest}, please, but at least {shortest}."
    - "{host} yes, {-host} absolutely not"
    - "who does {topic*} well in {language}"
    - "something dull to fall asleep to"
    - "i said {-longest} but my commute's really {longest}, so that's the limit"
  find_episode:
    - "the one where {host} interviews {guest}"
    - "has {guest} ever been on {show}"
    - "I am trying to trace an episode of {show} entitled {episode}."
    - "{guest} talking about {topic}"
    - "can't find the episode i was halfway through"
    - "which podcast had an episode called {episode}"
    - "{guest} was the guest and {host} was hosting, that's all i remember"
    - "not the {-guest} interview, the {guest} one"
    - "why has {episode} vanished from the {show} feed"
    - "Did {host} ever cover {topic}?"
    - "every appearance by {guest*} pls"
    - "is there a {language} transcript of the episode {episode}"
    - "i thought it was on {-show} but it must have been {show}"
  download_episodes:
    - "save the last {count} {show} episodes to my {device}"
    - "flying tomorrow, download some stuff"
    - "Please make the episode {episode} available offline."
    - "{show} x{count} offline"
    - "onto the {device} this time, the {-device} is full"
    - "download the {guest} interview and set it to {speed}"
    - "only fetch ones shorter than {longest}"
    - "keep {count} at a time, {-count} was eating my storage"
    - "Would you download {episode} from {show} before I lose the wifi?"
    - "grab {host}'s newest"
    - "downloads keep failing"
    - "queue up {count} about {topic} at {speed} for my run"
    - "skip the trailers, only save what's over {shortest}"
  switch_app:
    - "move my subscriptions from {old_app} to {new_app}"
    - "i've had it with {old_app}"
    - "I have just installed {new_app}. How do I bring everything across from {old_app}?"
    - "{old_app} > {new_app}"
    - "will i lose my place if i change apps"
    - "can {new_app} do {speed}? that's how i listen to everything"
    - "was going to pick {-new_app} but went with {new_app}"
    - "{show} didn't come over from {old_app}"
    - "Does {new_app} work on my {device}?"
    - "bring {show*} along and leave the rest"
    - "they're in {old_app}, sorry, i haven't used {-old_app} in ages"
    - "how do i export my feeds"
    - "{new_app} instead of {old_app} from now on, and keep it at {speed}"
remarks:
  - "my backlog is out of control"
  - "if i hear one more mattress advert"
  - "I mostly listen while ironing."
  - "sec, one earbud's died"
  - "they feel like old friends at this point"
  - "everyone's got a podcast these days"

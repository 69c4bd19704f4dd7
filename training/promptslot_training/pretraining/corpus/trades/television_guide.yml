values:
  channel: [BBC One, BBC Two, ITV, Channel 4, Sky Arts, HBO, CNN, Eurosport, Dave, Film4, PBS, Arte, NBC,
    Discovery, Nickelodeon, RTE One, National Geographic, ESPN, CBeebies, SBS]
slots:
  programme:
    values: [title]
    names: [programme, show_title, series_name]
    questions: ["Which programme?", "What is the show called?", "What do you want to watch?"]
    continuations: ["The programme is called ___", "You want to watch ___", "I'll look through the listings for ___"]
    answers: ["(i mean|it's called) {programme}", "{programme}, forget {-programme}"]
  channel:
    values: [channel]
    names: [channel, network, broadcaster]
    questions: ["On which channel?", "Which network shows it?", "What side is it on?"]
    continuations: ["It is broadcast on ___", "The channel is ___", "Switch over to ___"]
    answers: ["(should be|usually) on {channel}", "{channel}, we don't get {-channel}"]
  genre:
    values: [story_genre]
    names: [genre, category, programme_type]
    questions: ["What kind of thing do you fancy?", "Which genre?", "What type of programme?"]
    continuations: ["The genre is ___", "You're in the mood for ___", "I'll filter the guide to the category ___"]
    answers: ["{genre} would be nice"]
  unwanted_genre:
    values: [story_genre]
    names: [excluded_genre, hide_category, "genre:avoid"]
    questions: ["What kind of programme should I leave out?", "Is there a genre you can't stand?", "Which category shall I hide?"]
    continuations: ["I'll hide everything classed as ___", "You don't want any ___", "The genre to avoid is ___"]
    answers: ["spare me the {unwanted_genre*}"]
  star:
    values: [performer, person]
    names: [star, actor, featuring]
    questions: ["Who is in it?", "Which actor or guest?", "Who do you want to see on screen?"]
    continuations: ["It stars ___", "___ appears in it", "The actor is ___"]
    answers: ["the one with {star}"]
  team:
    values: [team]
    names: [team, club, side]
    questions: ["Which team?", "Whose match?", "Which club do you follow?"]
    continuations: ["I'll find the match of ___", "The team is ___", "You support ___"]
    answers: ["{team}, for my sins"]
  sport:
    values: [sport]
    names: [sport, discipline, sport_type]
    questions: ["Which sport?", "What sport do you want coverage of?", "Which discipline are you following?"]
    continuations: ["The sport is ___", "I'll list live coverage of ___", "You follow the sport of ___"]
    answers: ["the {sport}", "{sport}, the {-sport} bores me"]
  date:
    values: [date]
    names: [date, day, broadcast_date]
    questions: ["On which day?", "For what date?", "Which day's listings?"]
    continuations: ["Here is the guide for ___", "The day of the broadcast is ___", "The date is ___"]
    answers: ["{date}, i'm out {-date}", "look at {date}"]
  start:
    values: [time]
    names: [start_time, "time:from", begins]
    questions: ["From what time?", "When does it start?", "Starting at what time?"]
    continuations: ["It begins at ___", "The start time is ___", "I'll start from ___"]
    answers: ["from {start} (on|onwards)", "{start} till {end}"]
  end:
    values: [time]
    names: [end_time, "time:until", finishes]
    questions: ["Until what time?", "When should it end?", "By what time must it be over?"]
    continuations: ["It finishes at ___", "The end time is ___", "I'll stop at ___"]
    answers: ["no later than {end}"]
  season:
    values: [small_number]
    names: [season, series_number, season_no]
    questions: ["Which season?", "What series number?", "Which season are you up to?"]
    continuations: ["It's from season ___", "The series number is ___", "You have reached season ___"]
    answers: ["(season|series) {season}", "episode {episode} of season {season}"]
  episode:
    values: [small_number]
    names: [episode, episode_number, instalment]
    questions: ["Which episode?", "What episode number?", "Which instalment do you need?"]
    continuations: ["It is episode ___", "The episode number is ___", "I'll find instalment number ___"]
    answers: ["number {episode}", "seen {-episode}, need {episode}"]
  region:
    values: [state]
    names: [region, broadcast_area, state]
    questions: ["Which region are you in?", "For which broadcast area?", "Whose regional listings do you get?"]
    continuations: ["Your TV region is ___", "I'll use the local schedule for ___", "The broadcast area is ___"]
    answers: ["we get the {region} version"]
  subtitles:
    values: [language]
    names: [subtitle_language, captions, subs]
    questions: ["Subtitles in which language?", "What language should the captions be in?", "Which subtitles do you need?"]
    continuations: ["The subtitles will be in ___", "The caption language is ___", "You'll read along in ___"]
    answers: ["{subtitles} subs"]
intents:
  browse_listings:
    - "what's on {channel} between {start} and {end}"
    - "anything decent on the telly"
    - "Could you tell me whether {programme} is being shown in {region} {date}?"
    - "{channel} {date} after {start}"
    - "i'll watch {genre}, just no {unwanted_genre}"
    - "sick of {unwanted_genre}. is there any {genre} on {date}"
    - "which chat show has {star} on"
    - "needs to be over by {end}, early start tomorrow"
    - "has {programme} moved from {-channel} to {channel}?"
    - "My mother is staying and would enjoy some {genre} with {subtitles} subtitles."
    - "these are the listings for {-region}, i'm in {region}"
    - "hide all the {unwanted_genre*} and show me what's left"
    - "when's season {season} of {programme} starting"
    - "kids are in bed by {start}, find us something that isn't {unwanted_genre}"
  record_programme:
    - "tape {programme} for me {date}"
    - "record {channel} {start} to {end}"
    - "Please record the whole of series {season} of {programme}."
    - "let it run till {end}, it always overruns"
    - "how do i set a recording"
    - "stop at {end} and start at {start}, on {channel}"
    - "if they clash drop {-programme} and keep {programme}"
    - "grab anything with {star} in it"
    - "start it at {start} not {-start}"
    - "I shall be away {date}, so would you save episode {episode} for me?"
    - "series link {programme*}"
    - "record it with the {subtitles} subs, last time i got {-subtitles}"
    - "get that {genre} thing on {channel} onto the box"
  find_repeat:
    - "missed {programme}, is it repeated"
    - "{programme} season {season} ep {episode}"
    - "I dozed off during episode {episode}. Will {channel} be showing it again?"
    - "when's the repeat"
    - "episode {episode} from series {season}, the one where {star} turns up"
    - "we've done season {-season}, it's {season} we're missing"
    - "is there an omnibus {date}"
    - "power went off halfway through {programme} argh"
    - "Is there a later showing in {region}, some time after {start}?"
    - "ep {-episode}.. no, {episode}, the wedding one"
    - "do they ever rerun the old {star} {genre} stuff"
    - "{programme} again but subtitled in {subtitles}"
    - "how long does it stay on catch up"
  find_sport:
    - "who's showing the {team} game"
    - "any live {sport} {date}"
    - "Will {channel} carry the {sport}, or do I need a subscription?"
    - "is the match on"
    - "{team} highlights, and DON'T tell me the score"
    - "i get home at {start}, will there be any {sport} left"
    - "is {team} blacked out in {region}"
    - "couldn't care less about {-team}, when are {team} on"
    - "{sport*} on tv {date} before {end}"
    - "I would like to know whether the {sport} has pushed {programme} off the schedule."
    - "{-channel} lost the rights didn't they, try {channel}"
    - "coverage of {sport/team} from {start} until {end}?"
    - "what time does the build-up begin"
remarks:
  - "hundreds of channels and nothing on"
  - "where's the remote gone now"
  - "no spoilers please"
  - "I used to circle things in the paper."
  - "the picture keeps breaking up when it rains"
  - "hang on, kettle's boiling"

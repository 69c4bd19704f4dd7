values:
  competition: [Premier League, Champions League, World Cup, Six Nations, NBA playoffs, Stanley Cup, IPL, La Liga,
    Bundesliga, FA Cup, Copa Libertadores, Ashes, Wimbledon, Tour de France, Serie A, World Series, Olympics,
    Africa Cup of Nations, Super Rugby, EuroLeague, Asian Games, Women's Super League]
  athlete: [Messi, Serena Williams, LeBron James, Virat Kohli, Mo Salah, Sam Kerr, Haaland, Shohei Ohtani, Coco Gauff,
    Antoine Dupont, Caitlin Clark, Son Heung-min, Ben Stokes, Marta, Nikola Jokic, Mbappé, Connor McDavid, Djokovic]
  statistic: [goals, assists, clean sheets, yellow cards, rebounds, wickets, home runs, aces, tries, tackles, saves,
    three pointers, appearances, touchdowns, minutes played, penalties, runs, fouls]
slots:
  team:
    values: [team, country]
    names: [team, club, side]
    questions: ["Which team?", "Who do you support?", "Which side do you want to hear about?"]
    continuations: ["The team is ___", "You are following ___", "Here is the latest on the side ___"]
    answers: ["{team}, (for my sins|always have)", "{team}, definitely not {-team}"]
  home:
    values: [team, country]
    names: [home_team, hosts, "team:home"]
    questions: ["Who is at home?", "Which side is hosting?", "Whose ground is it played at?"]
    continuations: ["The home side is ___", "The match is hosted by ___", "___ have home advantage"]
    answers: ["{home} are at home", "it's at the {home} ground"]
  away:
    values: [team, country]
    names: [away_team, visitors, "team:away"]
    questions: ["Who are the visitors?", "Which side is playing away?", "Who is travelling to the match?"]
    continuations: ["The away side is ___", "The visitors are ___", "___ are on the road"]
    answers: ["{away} are the away side", "they're hosting {away}"]
  sport:
    values: [sport]
    names: [sport, discipline, sport_type]
    questions: ["Which sport?", "What sport is that in?", "Which discipline do you follow?"]
    continuations: ["The sport is ___", "I'll go to the section for ___", "The discipline you follow is ___"]
    answers: ["{sport*} mainly", "{sport}, i don't watch {-sport}"]
  competition:
    values: [competition]
    names: [competition, league, tournament]
    questions: ["In which competition?", "Which league or cup?", "What tournament is it?"]
    continuations: ["The competition is the ___", "It counts towards the ___", "I'll bring up the table for the ___"]
    answers: ["in the {competition}", "{competition} only"]
  played_on:
    values: [past_date]
    names: [match_date, played_on, result_date]
    questions: ["When was it played?", "Which day's results?", "When did the match take place?"]
    continuations: ["The match was played ___", "These are the results from ___", "The day of that game was ___"]
    answers: ["it was {played_on}", "the one from {played_on}"]
  date:
    values: [date]
    names: [fixture_date, date, day]
    questions: ["Which day's fixtures?", "For what date?", "Which day do you want to watch?"]
    continuations: ["Here is what's coming up on ___", "The fixture date is ___", "I'll check the schedule for ___"]
    answers: ["i'm off work {date}", "{date}, not {-date}"]
  city:
    values: [city]
    names: [city, host_city, match_town]
    questions: ["In which city?", "Which town should the match be in?", "What city will you be in?"]
    continuations: ["The host city is ___", "I'll list matches in the town of ___", "It takes place in the city of ___"]
    answers: ["in or near {city}"]
  player:
    values: [athlete, last_name]
    names: [player, athlete, player_name]
    questions: ["Which player?", "Whose figures do you want?", "What is the athlete's name?"]
    continuations: ["The player is ___", "These are the career figures of ___", "The athlete is called ___"]
    answers: ["(i mean|look up) {player}", "{player} of {team}"]
  statistic:
    values: [statistic]
    names: [statistic, stat, metric]
    questions: ["Which statistic?", "What should I count?", "Which figures interest you?"]
    continuations: ["I'll count the ___", "The statistic is ___", "They are ranked by ___"]
    answers: ["just {statistic*}", "{statistic} rather than {-statistic}"]
  season:
    values: [year]
    names: [season, year, season_year]
    questions: ["Which season?", "For what year?", "Which year's campaign?"]
    continuations: ["The season is ___", "These figures are for the year ___", "I'll open the records for ___"]
    answers: ["the {season} season", "{-season}, no, {season}"]
  notice:
    values: [duration]
    names: [lead_time, notice, remind_before]
    questions: ["How long before the start?", "How much warning do you want?", "How far ahead should I alert you?"]
    continuations: ["I'll alert you ___ before the start", "The warning you get is ___", "The lead time is ___"]
    answers: ["{notice} (before|is plenty)"]
intents:
  get_result:
    - "{team} score"
    - "how did {away} get on at {home} {played_on}"
    - "Could you tell me the {sport} results from {played_on}, please?"
    - "{home} at home to {away}, who won"
    - "fell asleep at half time. did {team} hang on?"
    - "any scores in yet"
    - "{competition} results {played_on}"
    - "don't tell me the {-team} result, i recorded it. just {team}"
    - "who lifted the {competition} in {season}"
    - "what happened when {home} hosted {away} in the {competition}"
    - "i meant the {sport}, not the {-sport}"
    - "please say {team=our under 12s} won"
    - "latest for {team/sport/competition}?"
    - "the return leg, with {away} away and {home} at home"
  find_fixture:
    - "when are {team} on next"
    - "any {sport} in {city} {date}"
    - "When do {away} travel to {home}?"
    - "{competition} fixtures {date}"
    - "what's on"
    - "I shall be in {city} on {date} and would love to catch a match."
    - "who have {home} got coming to their place {date}"
    - "next away game for {away}"
    - "{-date} is my mum's birthday, are {team} playing {date}"
    - "is there {sport*} on telly {date}"
    - "{home} welcome {away} soon, right? what day"
    - "forget the {-competition}, when's their next {competition} game"
    - "has the match been called off?"
    - "they moved it from {-city} to {city}, what time's the start"
  player_stats:
    - "how many {statistic} has {player} got"
    - "{player} {statistic} {season}"
    - "Who had the most {statistic} in the {season} {competition}?"
    - "settle an argument, was {player} any good at {team}"
    - "compare {player*} on {statistic}"
    - "show me some stats"
    - "{statistic} leaders for {team}"
    - "everyone goes on about {-player} but i want the numbers for {player}"
    - "that's {-season}, i asked for {season}"
    - "I would like the {statistic*} of {player} in the {competition}."
    - "never mind {-statistic}, what about {statistic}"
    - "is {player} fit again"
    - "all time {sport} records"
    - "who should i pick for my fantasy side?"
  set_alert:
    - "follow {team*}"
    - "buzz me {notice} before {team} play"
    - "Please notify me whenever {player} is in the line-up."
    - "alerts for {sport} on, {-sport} can stay off"
    - "i keep missing the start of games"
    - "{competition} reminders, {notice} ahead"
    - "{-notice} isn't enough to get home, give me {notice}"
    - "ping me for {statistic} in the {team} game {date}"
    - "my son's switched from {-team} to {team} so we need their updates now"
    - "can i get notifications"
    - "let me know any time {away} come to {home}"
    - "keep me posted on {team/player/competition}"
    - "heads up if there's ever {sport} in {city}"
    - "I only need {notice} of warning, thank you."
remarks:
  - "that referee should be ashamed"
  - "I can hardly bear to look"
  - "we always bottle it"
  - "is this live or delayed?"
  - "hold on, the pub's really loud"
  - "my dad took me to my first match"

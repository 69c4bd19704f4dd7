values:
  game: [Minecraft, Stardew Valley, Elden Ring, Rocket League, Hollow Knight, Mario Kart 8, The Sims 4, Portal 2,
    It Takes Two, Among Us, Sea of Thieves, Baldur's Gate 3, Celeste, Tetris, Fortnite, Age of Empires II, Hades,
    No Man's Sky, Overcooked, Forza Horizon 5, The Last of Us, Terraria, League of Legends, Outer Wilds,
    Animal Crossing, Deep Rock Galactic, Slay the Spire, Return of the Obra Dinn, Valorant, Street Fighter 6]
  platform: [PS5, PS4, Xbox, Xbox Series S, Switch, Switch Lite, PC, Mac, Steam Deck, Linux, Android, iPhone,
    Meta Quest, PlayStation, Wii U, 3DS, Windows, Xbox One]
  game_genre: [roguelike, platformer, racing, puzzle, open world, turn based strategy, city builder, RPG, shooter,
    stealth, farming sim, point and click, tower defence, rhythm, survival, battle royale, deck builder, fighting]
  gear: [longbow, healing potion, iron shield, dragon egg, invisibility cloak, grappling hook, plasma rifle, rune stone,
    treasure map, fishing net, frost staff, jetpack, lockpick, golden saddle, smoke bomb, skeleton key]
slots:
  game:
    values: [game, title]
    names: [game, game_title, title]
    questions: ["Which game?", "What is the game called?", "Which title are we talking about?"]
    continuations: ["The game is called ___", "You want to play ___", "I'll open the store page for ___"]
    answers: ["it's called {game}", "{game}, not {-game}", "{game} on {platform}"]
  platform:
    values: [platform]
    names: [platform, console, system]
    questions: ["What do you play on?", "For which console?", "Which platform should it run on?"]
    continuations: ["You play on ___", "The platform is ___", "I'll pick the version for ___"]
    answers: ["(i'm on|we've got a) {platform}", "sold the {-platform}, so {platform}"]
  genre:
    values: [game_genre, story_genre]
    names: [genre, game_type, category]
    questions: ["What sort of game do you enjoy?", "Which genre?", "What category shall I browse?"]
    continuations: ["The genre is ___", "I'll browse the category ___", "Your kind of game is ___"]
    answers: ["mostly {genre*}", "{genre}, i'm useless at {-genre}"]
  budget:
    values: [money]
    names: [budget, max_price, "price:max"]
    questions: ["How much do you want to spend?", "What is your price limit?", "What's the most you would pay?"]
    continuations: ["It should cost no more than ___", "Your budget is ___", "I'll hide games dearer than ___"]
    answers: ["{budget} tops", "i've got {budget} left in the wallet"]
  players:
    values: [small_number]
    names: [players, player_count, party_size]
    questions: ["How many players?", "How many of you will be playing?", "For how big a party?"]
    continuations: ["The number of players is ___", "There is room for ___ players", "I'll set the party size to ___"]
    answers: ["{players} (of us|counting me)", "{players}, one dropped out"]
  friend:
    values: [username, first_name]
    names: [friend, invitee, player_to_invite]
    questions: ["Who shall I invite?", "Which friend is joining?", "Who do you want to play with?"]
    continuations: ["I'll send an invitation to ___", "You'll be playing with ___", "___ will be asked to join"]
    answers: ["(ask|ping) {friend*}", "{friend}, since {-friend} is offline"]
  date:
    values: [date]
    names: [date, session_day, day]
    questions: ["Which day do you want to play?", "On what date is the session?", "What day is game night?"]
    continuations: ["The day of the session is ___", "Game night falls on ___", "I'll set the date to ___"]
    answers: ["everyone's free {date}", "{date} from {time}"]
  time:
    values: [time]
    names: [time, start_time, kickoff]
    questions: ["What time do you start?", "At what time should the lobby open?", "What hour suits everyone?"]
    continuations: ["The lobby opens at ___", "You start playing at ___", "The time is ___"]
    answers: ["{time} my time", "{-time} is too early, {time}"]
  offered:
    values: [gear, tool, vehicle]
    names: [offered_item, "item:give", giving]
    questions: ["What are you offering?", "Which item will you give up?", "What goes out of your inventory?"]
    continuations: ["You hand over your ___", "The item on offer is the ___", "The other player will receive the ___"]
    answers: ["they can have my {offered}", "my spare {offered}"]
  wanted:
    values: [gear, tool, vehicle]
    names: [wanted_item, "item:get", asking_for]
    questions: ["What do you want in return?", "Which item are you after?", "What should you get out of the trade?"]
    continuations: ["In return you get the ___", "The item you are after is the ___", "I'll look for a player with a spare ___"]
    answers: ["i'm hunting for a {wanted}", "{wanted}, already got the {-wanted}"]
  played:
    values: [duration]
    names: [playtime, time_played, duration]
    questions: ["How long have you played it?", "How much playtime is on it?", "For how long did you run the game?"]
    continuations: ["You have played it for ___", "The playtime comes to ___", "The game has been running for ___"]
    answers: ["(barely|maybe) {played}", "the counter says {played}"]
  order:
    values: [code, digits]
    names: [order_number, purchase_id, receipt]
    questions: ["What is the order number?", "Which reference is on the receipt?", "Do you have the purchase ID?"]
    continuations: ["The order number is ___", "I'll refund the purchase numbered ___", "Your receipt shows the reference ___"]
    answers: ["the email says {order}", "{order} i think"]
intents:
  find_game:
    - "is {game} out on {platform}"
    - "{genre} games under {budget}"
    - "Could you recommend a {genre} game that {players} people can play on one {platform}?"
    - "just finished {-game} and feel empty, got any {genre} stuff"
    - "bored. what should i play"
    - "(how much is|any discount on) {game} (right now|at the moment)"
    - "sick of {-genre}, show me {genre*}"
    - "my nephew has a {platform} and I can stretch to {budget}"
    - "{game} {platform} price"
    - "i said {platform}, those are all for {-platform}"
    - "tell me when {game} drops below {budget}"
    - "something {genre=cosy and slow} for {players} players"
    - "do {game*} have crossplay?"
    - "anything good in the sale"
  plan_session:
    - "invite {friend} to {game}"
    - "{game} {date} {time}, tell {friend*}"
    - "Please set up a private lobby for {players} at {time}."
    - "see if {friend} fancies a round of {game} {date}"
    - "get the squad together"
    - "we're doing {game} instead, {-game} servers are down"
    - "{-friend} bailed so (add|bring in) {friend}"
    - "raid at {-time}, sorry, {time}"
    - "need {players} players for {date}, {platform} only"
    - "{friend} is on {platform}, can we still party up"
    - "can you schedule a game night for me?"
    - "{date} after {time} works, i'm at work {-date}"
    - "host {game}, {players} slots"
    - "i owe {friend} a rematch"
  trade_item:
    - "swap my {offered} for a {wanted}"
    - "want {wanted}, have {offered}"
    - "I would like to get a {wanted} in exchange for my {offered}, if anyone is willing."
    - "who's got a {wanted} in {game}"
    - "put my {offered} up for trade"
    - "would a {offered} be enough to get me the {wanted}"
    - "keep the {-offered} out of it, offer the {offered}"
    - "how does trading work"
    - "ask {friend} for their {wanted}, they can take my {offered*}"
    - "{wanted} needed!! paying with {offered}"
    - "i never use this {offered}, what's it worth"
    - "not a {-wanted}, it's the {wanted} i need for the quest"
    - "my {game} inventory is full, get rid of the {offered} and find me a {wanted}"
    - "open the marketplace"
  refund_game:
    - "refund {game}"
    - "I bought {game} and it will not start on my {platform}. The order is {order}."
    - "only played {played}, can i still return it"
    - "money back pls, order {order}"
    - "my kid bought something without asking"
    - "meant to buy {-game} and clicked {game} by mistake"
    - "{game} crashed twice in {played}, i'm done"
    - "{order}, {game}, {played} played"
    - "it's order {order}, ignore {-order}"
    - "i'm keeping {-game}, the one going back is {game}"
    - "What is your policy on refunds?"
    - "gave it {played} and the {platform} port is still a slideshow"
    - "charged twice for {game}, cancel {order}"
    - "it says {-played} but i was on the menu, really it's {played}"
remarks:
  - "one sec, boss fight"
  - "my backlog is already embarrassing"
  - "controller just died"
  - "does that include the expansions?"
  - "I haven't played anything since I was a teenager"
  - "ugh another update"

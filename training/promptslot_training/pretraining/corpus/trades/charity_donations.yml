values:
  cause: [clean water, earthquake relief, winter shelter, school meals, cancer research, guide dogs, tree planting,
    refugee support, the food bank, girls' education, the lifeboats, hospice care, mental health, donkey rescue,
    malaria nets, the air ambulance, cataract surgery, ocean cleanup, veterans, the church roof]
  event: [marathon, bake sale, skydive, sponsored silence, head shave, quiz night, fun run, coffee morning, bike ride,
    raffle, car wash, gaming stream, sea swim, abseil, gala dinner, walkathon, carol concert, jumble sale,
    sleep out, three peaks hike]
  goods: [blankets, tinned food, toys, books, winter coats, nappies, crockery, bedding, school bags, toiletries, shoes,
    board games, baby clothes, sleeping bags, towels, spectacles, bikes, records, jigsaws, curtains]
  condition: [brand new, unopened, gently used, worn, like new, second hand, faded, working, boxed, tatty, washed,
    vintage, spotless, scuffed, refurbished, handmade, sealed, unworn, decent, well loved]
  visibility: [anonymous, anonymously, public, publicly, private, privately, named, hidden, openly, incognito]
slots:
  amount:
    values: [money]
    names: [gift_amount, donation, sum]
    questions: ["How much would you like to give?", "Size of this gift?", "What can you spare today?"]
    continuations: ["Thank you for your gift of ___", "You are donating ___", "This contribution comes to ___"]
    answers: ["{amount}, wish it were more"]
  cause:
    values: [cause]
    names: [cause, appeal, fund]
    questions: ["Which cause is closest to your heart?", "What should the money support?", "Designated appeal?"]
    continuations: ["Every penny goes to ___", "You're supporting ___", "The appeal is for ___"]
    answers: ["put it towards {cause*}"]
  donor:
    values: [person, company]
    names: [donor, giver, "name:from"]
    questions: ["Who is the gift from?", "Whom should we thank?", "Name of the donor?"]
    continuations: ["The gift is from ___", "Our thanks go to ___", "___ is the donor"]
    answers: ["(from|sign it) {donor}"]
  honouree:
    values: [person, first_name]
    names: [in_memory_of, honouree, "name:tribute"]
    questions: ["In whose memory or honour?", "Who is the gift dedicated to?", "Person being commemorated?"]
    continuations: ["It is given in memory of ___", "The tribute is to ___", "We'll remember ___"]
    answers: ["for dear {honouree}"]
  message:
    values: [message_text]
    names: [dedication, message, card_text]
    questions: ["Would you like to add a few words?", "What should the card say?", "Text of the dedication?"]
    continuations: ["The card will read ___", "Your words are ___", "The dedication says ___"]
    answers: ["put {message}", "just {message=forever in our hearts}"]
  visibility:
    values: [visibility]
    names: [visibility, privacy, listing]
    questions: ["Should your name be shown?", "Public or anonymous?", "Privacy setting of the gift?"]
    continuations: ["On the donor wall you'll be ___", "The privacy choice is ___", "Visibility: ___"]
    answers: ["{visibility} if you don't mind"]
  old_amount:
    values: [money]
    names: [current_pledge, "pledge:old", giving_now]
    questions: ["What do you give at the moment?", "Existing regular amount?", "How much has it been until now?"]
    continuations: ["You've been giving ___", "The old pledge was ___", "We'll stop collecting ___"]
    answers: ["it's always been {old_amount}"]
  new_amount:
    values: [money]
    names: [new_pledge, "pledge:new", future_amount]
    questions: ["What would you like to give from now on?", "Revised regular amount?", "What should it become?"]
    continuations: ["In future you'll give ___", "The new pledge is ___", "We'll start collecting ___"]
    answers: ["change it to {new_amount}"]
  frequency:
    values: [frequency]
    names: [giving_frequency, schedule, how_often]
    questions: ["How often would you like to give?", "On what schedule?", "Regularity of the pledge?"]
    continuations: ["We'll collect it ___", "Your gift recurs ___", "The giving schedule is ___"]
    answers: ["{frequency} is manageable"]
  event:
    values: [event]
    names: [fundraiser_type, event, challenge]
    questions: ["What are you doing to raise money?", "Which kind of fundraiser?", "What's the challenge?"]
    continuations: ["Good luck with the ___", "The fundraiser is a ___", "People will sponsor your ___"]
    answers: ["(doing|organising) a {event}"]
  raised:
    values: [money]
    names: [raised_so_far, "amount:raised", collected]
    questions: ["How much have you raised so far?", "Total collected to date?", "What's in the pot already?"]
    continuations: ["So far you've raised ___", "The running total is ___", "Sponsors have already given ___"]
    answers: ["we're up to {raised}"]
  target:
    values: [money]
    names: [target, "amount:goal", fundraising_goal]
    questions: ["What's your target?", "How much do you hope to raise?", "Goal of the campaign?"]
    continuations: ["You're aiming for ___", "The goal is ___", "The page will be complete at ___"]
    answers: ["shooting for {target}"]
  goods:
    values: [goods, furniture, clothing]
    names: [donated_items, goods, gift_in_kind]
    questions: ["What are you giving away?", "Which items do you have for us?", "Description of the goods?"]
    continuations: ["We'd love your ___", "The items donated are ___", "Our van will collect the ___"]
    answers: ["(some|a load of) {goods*}"]
  condition:
    values: [condition]
    names: [condition, item_state, wear]
    questions: ["What condition are they in?", "How worn are the things?", "State of the goods?"]
    continuations: ["Their condition is ___", "You describe them as ___", "We'll grade them as ___"]
    answers: ["(all|mostly) {condition}"]
  date:
    values: [date]
    names: [day, date, planned_date]
    questions: ["Which day is it happening?", "What date shall I put in the diary?", "Planned day?"]
    continuations: ["It's in the diary for ___", "The planned day is ___", "We'll expect it on ___"]
    answers: ["{date} all being well"]
intents:
  donate:
    - "I'd like to give {amount} to {cause} {visibility=anonymously}."
    - "{amount} {cause} {visibility}"
    - "saw the advert and cried, how can I help"
    - "from {donor} in memory of {honouree}"
    - "{-amount}, no wait, go on then, {amount}"
    - "It's for {cause}, not {-cause}."
    - "{honouree} never wanted flowers so here's {amount} instead"
    - "Can the card say {message}"
    - "{donor} wishes to contribute {amount} in the name of late {honouree}."
    - "(chuck|bung) {amount=a fiver} at {cause}"
    - "In honour of {honouree}, with the words {message=you taught us to be kind}, from {donor}"
    - "keep it {visibility=anonymous} but the receipt goes to {donor}"
    - "(Split|Divide) {amount} between {cause*}."
    - "donor {donor} msg {message}"
  change_pledge:
    - "(Raise|Change) my gift from {old_amount} to {new_amount}."
    - "{new_amount} {frequency} from {date}"
    - "about my regular giving"
    - "make it {-new_amount}, no wait, {new_amount}"
    - "I can't do {-frequency}; take it {frequency}."
    - "heating bill's gone mad and {old_amount} is too much, sorry"
    - "Could I give {new_amount} (instead of|in place of) {old_amount}?"
    - "{donor} here, send my regular gift to {cause} in future"
    - "got promoted!! up it to {new_amount}"
    - "Presently donating {old_amount}, wish to enhance to {new_amount} {frequency}."
    - "was {old_amount} now {new_amount} {cause}"
    - "Restart the pledge for {donor} on {date}."
    - "is {frequency} better for u guys"
    - "drop to {new_amount=a pound} till i'm back on my feet"
  fundraise:
    - "I'm doing a {event} {date} in aid of {cause}."
    - "{raised} of {target} so far!"
    - "how do I make a sponsorship page"
    - "{event} {cause} goal {target}"
    - "target {-target}, no wait, {target}"
    - "chickened out of the {-event}, it's a {event} now"
    - "the whole office got involved and the {event} made {raised}"
    - "What if I (miss|don't reach) my {target}?"
    - "We aim for {target} and have {raised} in hand."
    - "our society is conducting {event} for {cause} on {date}"
    - "(Create|Set up) a page for my {event=bath of baked beans}."
    - "where do i pay in the {raised} we collected"
    - "Can you send buckets for the {event} by {date}?"
    - "smashed the {target} goal, sitting at {raised}"
  give_goods:
    - "I have some {condition} {goods} to give away."
    - "{goods} {condition} pickup {date}"
    - "having a big clear out"
    - "come {-date}, no wait, {date}"
    - "I'm keeping the {-goods} but you can have the {goods}"
    - "kids have flown the nest and the loft is full of {goods*}"
    - "Do you (accept|take) {goods} if {condition}?"
    - "can drop off {date}"
    - "{donor} would like to donate {goods} for {cause}."
    - "not exactly {-condition}, more {condition}"
    - "any use for {goods=an upright piano}? its {condition=a bit out of tune}"
    - "Please (collect|fetch) the {goods} from {donor} {date}."
    - "i want give {goods} to {cause}, all is {condition}"
    - "{condition} {goods} free to a good home"
remarks:
  - "you all do wonderful work"
  - "how much of it goes on admin?"
  - "please don't send me any more pens"
  - "every little helps I suppose"
  - "the news has been so upsetting"
  - "is it tax deductible?"

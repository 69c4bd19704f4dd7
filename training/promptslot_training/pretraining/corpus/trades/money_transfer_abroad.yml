values:
  payout: [cash pickup, bank deposit, mobile wallet, home delivery, M-Pesa, GCash, airtime top up, bKash, UPI, Pix,
    SWIFT, SEPA, demand draft, ATM code, agent counter, Alipay, Easypaisa, MoMo, post office collection, IMPS]
  purpose: [school fees, family support, hospital bills, rent, a wedding, funeral costs, house building, a gift,
    loan repayment, tuition, groceries, buying land, visa charges, savings, farm supplies, roof repairs, medicines,
    child maintenance, exam registration, legal costs]
  speed: [instant, express, economy, standard, fastest, cheapest, urgent, priority, slow, regular]
slots:
  sender:
    values: [person, first_name]
    names: [remitter, sender, "person:from"]
    questions: ["Who is sending the money?", "Name of the remitter?", "Who paid it in?"]
    continuations: ["The money was sent by ___", "___ is the remitter", "It comes from a person called ___"]
    answers: ["(from|sent by) {sender}", "me, {sender}"]
  recipient:
    values: [person, first_name]
    names: [receiver, recipient_name, "person:to"]
    questions: ["Who will collect it?", "What's the receiver's name as on their ID?", "Who is it going to, by name?"]
    continuations: ["___ can pick it up", "The receiver is named ___", "We'll release the funds to ___"]
    answers: ["her ID says {recipient}", "my {relation} {recipient}"]
  relation:
    values: [relative]
    names: [relationship, relation, kinship]
    questions: ["How are they related to you?", "What is the receiver to you?", "Relationship to the sender?"]
    continuations: ["The receiver is your ___", "Relationship: ___", "You are supporting your ___"]
    answers: ["(it's for|that's) my {relation}"]
  country:
    values: [country]
    names: [destination_country, country, payout_country]
    questions: ["Which country is it going to?", "Country of payout?", "What country do they live in?"]
    continuations: ["The receiving country is ___", "It will be paid in the country of ___", "Country: ___"]
    answers: ["back home to {country}", "{city}, {country}"]
  city:
    values: [city]
    names: [pickup_city, town, city]
    questions: ["Which town will they collect in?", "City of payout?", "What city are they near?"]
    continuations: ["The pickup town is ___", "I'll find agents in the city of ___", "City: ___"]
    answers: ["they stay in {city}"]
  amount:
    values: [number]
    names: [amount, principal, figure]
    questions: ["How much, as a figure?", "What amount shall I quote for?", "How much money is involved?"]
    continuations: ["The figure is ___", "I'll quote for an amount of ___", "The principal comes to ___"]
    answers: ["(roughly|exactly) {amount}"]
  send_currency:
    values: [currency]
    names: [sell_currency, "currency:from", source_currency]
    questions: ["Which currency are you paying in?", "What currency do you hold?", "Converting from what?"]
    continuations: ["You pay in ___", "We convert out of ___", "The currency being sold is ___"]
    answers: ["i've got {send_currency}"]
  receive_currency:
    values: [currency]
    names: [buy_currency, "currency:to", target_currency]
    questions: ["Which currency should arrive?", "What currency do they need?", "Converting into what?"]
    continuations: ["They receive ___", "We convert it into ___", "The currency being bought is ___"]
    answers: ["it has to arrive as {receive_currency}"]
  payout:
    values: [payout]
    names: [payout_method, delivery_channel, receive_via]
    questions: ["How should they get the money?", "Which payout method?", "By what channel is it delivered?"]
    continuations: ["It will reach them via ___", "The payout method is ___", "They get it by ___"]
    answers: ["{payout} is easiest for (him|them)", "no {-payout} there, so {payout}"]
  purpose:
    values: [purpose]
    names: [purpose, reason_for_transfer, use_of_funds]
    questions: ["What is the money for?", "Purpose of the remittance?", "I have to ask why you're sending it?"]
    continuations: ["The funds are meant for ___", "Declared purpose: ___", "It will be spent on ___"]
    answers: ["(mostly|to help with) {purpose*}"]
  speed:
    values: [speed]
    names: [speed, service_level, tier]
    questions: ["How fast should it travel?", "Which service level?", "Is there a speed you prefer?"]
    continuations: ["You chose the ___ service", "The speed is ___", "I'll send it at the ___ tier"]
    answers: ["the {speed} option"]
  tracking:
    values: [digits, code]
    names: [tracking_number, mtcn, control_number]
    questions: ["What's the control number?", "Which number is on the receipt?", "Do you have the tracking code?"]
    continuations: ["Tracing transfer ___", "The control number is ___", "The receipt bears the code ___"]
    answers: ["slip says {tracking}"]
  sent_on:
    values: [past_date]
    names: [date_sent, sent_on, dispatch_date]
    questions: ["When was it sent?", "What day did you pay it in?", "Date on the receipt?"]
    continuations: ["It left us ___", "The date of sending was ___", "You paid it in on ___"]
    answers: ["i did it {sent_on}"]
intents:
  remit:
    - "I'm sending {amount} {send_currency} to my {relation} in {country/city}."
    - "{recipient} {country} {amount} {payout}"
    - "wanna send money home"
    - "my {relation} {recipient} needs {amount} for {purpose}, make it {speed}"
    - "to {-recipient}, no wait, to {recipient}, she's the one with ID"
    - "No {-payout} this time; (use|they prefer) {payout}."
    - "{speed} transfer {city/country} (pls|plz)"
    - "Please remit {amount} to {recipient} towards {purpose}."
    - "the rains were terrible and my {relation} is asking help for {purpose=mending the well}"
    - "Can {recipient} get it by {payout} in {city}?"
    - "i pay in {send_currency}, is for {purpose*}"
    - "(wire|zap) {amount=2k} to {recipient} {speed=right away}"
    - "What's the {speed} way to get funds to {country}?"
    - "for {purpose}, {relation}, {city} {country}"
  quote_rate:
    - "What would {amount} {send_currency} (fetch|come to) in {receive_currency}?"
    - "{send_currency}/{receive_currency} rate"
    - "are the rates any good at the moment"
    - "how many {receive_currency} do they get for my {send_currency}"
    - "into {-receive_currency}, no wait, {receive_currency}"
    - "I'm paid in {send_currency}, not {-send_currency}, so redo the quote."
    - "fee on {amount} {speed}?"
    - "She must receive {amount} {receive_currency} exactly. What is that in {send_currency}?"
    - "(buy|need) {receive_currency} (with|against) {send_currency}"
    - "the shop down the road gives way more {receive_currency} just saying"
    - "Quote me the {speed} service from {send_currency} to {receive_currency}."
    - "is {receive_currency} going up or shud i wait"
    - "got {amount} {send_currency} sitting idle"
    - "{amount} {send_currency} {speed} all charges included"
  trace_transfer:
    - "Where is transfer {tracking}?"
    - "{sender} sent {recipient} money {sent_on} and it (hasn't arrived|is stuck)"
    - "still nothing has come through"
    - "{tracking} {sent_on} status"
    - "number is {-tracking}, no wait that's the old slip, {tracking}"
    - "It wasn't from {-sender}. {sender} sent it."
    - "has {recipient} (collected|picked it up) yet"
    - "I am {recipient}, expecting funds from {sender}."
    - "{recipient} queued in the heat for ages and they said {tracking} doesn't exist"
    - "this is {sender}, I paid {sent_on} for {recipient}, ref {tracking}"
    - "Money not credited to {recipient} since {sent_on}, please do the needful."
    - "(trace|chase) the one from {sent_on}"
    - "sender {sender} receiver {recipient}"
    - "did {sender}'s money reach {recipient}?"
  find_agent:
    - "Do you have agents in {city/country}?"
    - "{payout} {city/country}"
    - "where can they go to get it"
    - "Is {payout} (offered|available) in {country}?"
    - "near {-city}, no wait they moved, {city}"
    - "anything but {-payout} in {country/city}"
    - "my {relation} can't walk far, what's there in {city}"
    - "Find a counter in {city}, {country} that pays out {receive_currency}."
    - "can they take {receive_currency} by {payout}"
    - "(List|Show) your partners for {payout*}."
    - "village is small, closest big place is {city}"
    - "u cover {country*}?"
    - "My {relation} in {country} only trusts {payout=the man at the kiosk}."
    - "agent {city} {receive_currency} {payout}"
remarks:
  - "I miss them so much"
  - "sorry my english not perfect"
  - "do I have to upload the passport again?"
  - "signal is awful on this site"
  - "bless you for the help"
  - "let me ring and check with them"

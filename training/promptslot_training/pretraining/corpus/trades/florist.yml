values:
  bloom: [roses, tulips, peonies, lilies, sunflowers, carnations, freesias, orchids, dahlias, gerberas, marigolds,
    sweet peas, hydrangeas, ranunculus, baby's breath, daffodils, irises, jasmine, chrysanthemums, lily of the valley]
  form: [bouquet, wreath, posy, centrepiece, corsage, buttonhole, garland, basket, hat box, casket spray, flower crown,
    vase arrangement, arch, hand tied bunch, terrarium, letterbox bundle, sheaf, boutonniere, table runner, planter]
  occasion: [birthday, anniversary, funeral, wedding, new baby, graduation, apology, Mother's Day, Valentine's, prom,
    retirement, housewarming, Diwali, engagement, memorial, promotion, first date, recital, christening, Easter]
  wording: [thinking of you, get well soon, with deepest sympathy, you did it, love you always, sorry about everything,
    welcome home, miss you loads, many happy returns, thanks for having us, so proud of you, just because, chin up,
    forever in our hearts, guess who, you deserve these, here's to us, best boss ever, sleep well old friend, be mine]
slots:
  bloom:
    values: [bloom]
    names: [flower, blooms, flower_type]
    questions: ["Which flowers?", "Any favourite blooms?", "What should we pick for it?"]
    continuations: ["We'll fill it with ___", "The flowers are ___", "The star bloom is ___"]
    answers: ["she adores {bloom*}"]
  form:
    values: [form]
    names: [arrangement, design, arrangement_type]
    questions: ["What sort of arrangement?", "Bouquet, wreath or other?", "How shall we arrange them?"]
    continuations: ["We'll make them up as a ___", "The arrangement is a ___", "Design type: ___"]
    answers: ["a simple {form}"]
  colour:
    values: [colour]
    names: [palette, colour, hue]
    questions: ["What palette?", "Which colour petals?", "Any hue in mind?"]
    continuations: ["The petals will be ___", "The palette is ___", "We'll keep the colours to ___"]
    answers: ["all {colour}"]
  stems:
    values: [small_number]
    names: [stem_count, stems, number_of_flowers]
    questions: ["How many stems?", "How many flowers in it?", "Stem count?"]
    continuations: ["We'll cut ___ stems", "It holds ___ flowers", "The stem count is ___"]
    answers: ["{stems} stems"]
  occasion:
    values: [occasion]
    names: [occasion, reason_for_flowers, event]
    questions: ["What are they marking?", "Is it a special occasion?", "For what event?"]
    continuations: ["They mark the occasion of ___", "The event is ___", "Occasion: ___"]
    answers: ["it's a {occasion} thing"]
  recipient:
    values: [person, first_name]
    names: [recipient, "person:to", addressee]
    questions: ["Who's the lucky person?", "Who receives them?", "To whom are they going?"]
    continuations: ["They'll be handed to ___", "The envelope is addressed to ___", "The recipient is ___"]
    answers: ["they're for {recipient}"]
  sender:
    values: [person, first_name]
    names: [sender, "person:from", signed_by]
    questions: ["Who are they from?", "How shall I sign the card?", "Sender's name?"]
    continuations: ["They come with love from ___", "The card is signed ___", "The sender is ___"]
    answers: ["sign it {sender}"]
  wording:
    values: [wording, message_text]
    names: [card_message, note, inscription]
    questions: ["What should the card say?", "Any words to go with them?", "Message for the note?"]
    continuations: ["The card will read ___", "We'll handwrite ___", "The note says ___"]
    answers: ["just put {wording}"]
  address:
    values: [street_address]
    names: [address, destination, deliver_to_address]
    questions: ["Which address are they going to?", "Where shall we take them?", "Street address?"]
    continuations: ["Our van will stop at ___", "The address is ___", "They'll be on the doorstep of ___"]
    answers: ["he lives at {address}"]
  date:
    values: [date]
    names: [date, delivery_day, start_date]
    questions: ["Which day should they arrive?", "For what date?", "When's the first delivery?"]
    continuations: ["They'll arrive ___", "The date is ___", "We'll bring them round on ___"]
    answers: ["has to be {date}"]
  frequency:
    values: [frequency]
    names: [frequency, interval, schedule]
    questions: ["How often?", "How regularly do you want fresh ones?", "On what schedule?"]
    continuations: ["Fresh flowers will come ___", "The subscription repeats ___", "Frequency: ___"]
    answers: ["{frequency} is plenty"]
  spend:
    values: [money]
    names: [spend, price, budget]
    questions: ["What would you like to spend?", "To what value?", "Around what price?"]
    continuations: ["We'll make it up to the value of ___", "You're spending ___", "Price: ___"]
    answers: ["{spend} or thereabouts"]
intents:
  send_flowers:
    - "Send {bloom} to {recipient} at {address}."
    - "{recipient} {address} {date}"
    - "i'm in the doghouse, need flowers"
    - "Can you get a {form} to {recipient} by {date}?"
    - "from {sender} to {recipient}, {bloom}, {spend}"
    - "deliver {-date}, no wait, {date}"
    - "no {-bloom}, they make her sneeze. {bloom} please"
    - "totally forgot {recipient}'s {occasion}, it's {date}"
    - "This is {sender}. I'd like a {form} taken to {address}."
    - "{spend} worth of {bloom} for {recipient}"
    - "kindly arrange one {form} for {occasion} on {date}"
    - "Surprise {recipient=my mum} with {bloom*}."
    - "do u deliver to {address}"
    - "{recipient} should get them {date}, on behalf of {sender}"
  design_arrangement:
    - "I'd like a {form} of {stems} {colour} {bloom}."
    - "{occasion} {form} {colour} {spend}"
    - "what's in season"
    - "What's (suitable|appropriate|usual) for a {occasion}?"
    - "{stems=a dozen} {bloom}"
    - "{-colour}, no wait, {colour}"
    - "not a {-form}, too formal. a {form}"
    - "Could you mix {bloom*}?"
    - "grandad grew {bloom} on his allotment so those in the {form}"
    - "something with {bloom/colour} for about {spend}"
    - "How much is a {form} with {stems} stems?"
    - "{bloom=those big floppy daisy things} in {colour}"
    - "pls make {form} from {stems} {bloom}"
    - "Show me your {occasion/form/bloom} (selection|photos)."
  write_card:
    - "The card should say {wording}."
    - "to {recipient} {wording} from {sender}"
    - "can i add a note"
    - "(Write|Put) '{wording}' and sign it {sender}."
    - "from {-sender}, no wait, from {sender}"
    - "scrap '{-wording}', say '{wording}'"
    - "Could it read {wording=sorry I ate your leftovers}?"
    - "msg: {wording}"
    - "i'm rubbish with words so just {wording}"
    - "Address it to {recipient}, not {-recipient}."
    - "sender {sender} receiver {recipient}"
    - "Tell {recipient} {wording}"
    - "Say they're from {sender=all of us in accounts}."
    - "{sender} wants {recipient} to know {wording=the kettle is always on}"
  subscribe:
    - "I'd like fresh {bloom} {frequency}."
    - "{frequency} {form} {spend}"
    - "do you do subscriptions"
    - "Start on {date} and repeat {frequency}."
    - "{-frequency}, no wait, {frequency}"
    - "regular flowers but never {-bloom}"
    - "our reception looks so drab, could you come {frequency} to {address}"
    - "What would {spend} get me {frequency}?"
    - "(Set up|Begin) a standing order for {recipient}."
    - "need {bloom} {frequency} for the temple"
    - "sub from {date}, {address}"
    - "{recipient} doesn't get out much now, a {form} {frequency} would cheer her"
    - "Can it be {frequency=first Friday of the month}?"
    - "keep em coming {frequency}, {spend} a go"
remarks: ["I kill every plant I own", "hope this isn't too last minute", "your shop always smells lovely",
  "it's meant to be a secret", "I'm welling up a bit", "I trust your judgement"]

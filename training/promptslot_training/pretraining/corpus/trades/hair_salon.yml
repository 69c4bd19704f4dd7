values:
  service: [haircut, trim, skin fade, blow dry, highlights, balayage, root touch up, beard trim, perm,
    keratin treatment, updo, fringe trim, cut and colour, hot towel shave, toner, braids, extensions,
    buzz cut, deep conditioning, wash and set]
  product: [argan oil, purple shampoo, conditioner, matte clay, sea salt spray, hair mask, dry shampoo,
    heat protectant, mousse, curl cream, beard balm, pomade, hairspray, scalp scrub, wide tooth comb]
  additive: [ammonia, sulphates, parabens, bleach, silicone, fragrance, peroxide, alcohol, nut oils]
slots:
  service:
    values: [service]
    names: [service, treatment, appointment_type]
    questions: ["What would you like done?", "Which treatment is it for?", "What are you coming in for?"]
    continuations: ["I'll book you in for ___", "The treatment you want is ___", "We'll do your ___ then"]
    answers: ["(just|only) a {service}", "i (need|was after) {service*}", "not the {-service}, the {service}"]
  stylist:
    values: [first_name, person]
    names: [stylist, hairdresser, staff_member]
    questions: ["Who would you like to see?", "Which stylist?", "Is there a hairdresser you prefer?"]
    continuations: ["Your hair will be done by ___", "The stylist is ___", "___ will look after you"]
    answers: ["with {stylist} if (she's|he's) in", "{stylist} did it last time", "anyone but {-stylist}"]
  customer:
    values: [person, first_name, last_name]
    names: [customer_name, client, name]
    questions: ["What name shall I put it under?", "May I have your name?", "Who is the booking for?"]
    continuations: ["The booking is in the name of ___", "Your name is ___", "The customer is called ___"]
    answers: ["(it's|i'm|this is) {customer}", "put it under {customer}"]
  date:
    values: [date]
    names: [date, day, appointment_date]
    questions: ["Which day suits you?", "On what date?", "What day would you like to come?"]
    continuations: ["We'll see you on ___", "The day of the appointment is ___", "You are coming in ___"]
    answers: ["{date} (works|is good)", "can't do {-date}, how about {date}", "{date} at {time}"]
  time:
    values: [time]
    names: [time, hour, start_time]
    questions: ["What time?", "At what time can you be here?", "When in the day should it start?"]
    continuations: ["The appointment starts at ___", "Please be here at ___", "The time is ___"]
    answers: ["(around|about|say) {time}", "{time} if you have it"]
  old_date:
    values: [date]
    names: [current_date, old_date, "date:from"]
    questions: ["Which day is it booked for now?", "What was the original date?", "Which day are we moving it from?"]
    continuations: ["Until now it was booked for ___", "I'll free your slot on ___", "The old date is ___"]
    answers: ["it('s| was) {old_date}"]
  new_date:
    values: [date]
    names: [new_date, preferred_day, "date:to"]
    questions: ["Which day should it move to?", "What is the new date?", "When would you rather come?"]
    continuations: ["I'll move it to ___", "The new date is ___", "You'll now come on ___"]
    answers: ["(push|move) it to {new_date}"]
  city:
    values: [city]
    names: [city, town, branch_city]
    questions: ["In which town?", "Which city are you in?", "Which city's branch?"]
    continuations: ["I'll look in the city of ___", "The town is ___", "Your nearest salon is in the town of ___"]
    answers: ["(i'm|we're) in {city}", "the {city} one"]
  country:
    values: [country]
    names: [country, nation, country_name]
    questions: ["In which country?", "What country is that in?", "Which country should I search?"]
    continuations: ["I'll look in the country of ___", "The country is ___", "We have salons all over the nation of ___"]
    answers: ["i live in {country}"]
  postcode:
    values: [postcode]
    names: [postcode, zip, postal_code]
    questions: ["What is your postcode?", "Which zip code?", "Can I have the postal code?"]
    continuations: ["I'll search around the postcode ___", "Your zip code is ___", "The postal code is ___"]
    answers: ["(postcode|zip) is {postcode}"]
  product:
    values: [product]
    names: [product, item, article]
    questions: ["Which product?", "What would you like to buy?", "What shall I put aside?"]
    continuations: ["I'll put aside some ___", "The product is ___", "You are buying ___"]
    answers: ["the {product}", "{product*} (pls|thanks)"]
  quantity:
    values: [small_number]
    names: [quantity, amount, count]
    questions: ["How many?", "How many bottles do you need?", "What quantity?"]
    continuations: ["The number of items is ___", "You want ___ of them", "I'll set the quantity to ___"]
    answers: ["{quantity} of them", "make that {quantity} not {-quantity}"]
  without:
    values: [additive]
    names: [excluded_ingredient, "ingredient:without", avoid]
    questions: ["Is there anything it must not contain?", "What should be left out?", "Which ingredient do you avoid?"]
    continuations: ["It will be free of ___", "It must not contain ___", "I'll leave out anything with ___"]
    answers: ["no {without*}", "{without} gives me a rash"]
intents:
  book_appointment:
    - "can {stylist} fit me in {date}"
    - "I'd like to book a {service} for {date} at {time}, please."
    - "{service} {date} {time}"
    - "hiya its {customer}, (any chance of|desperate for) a {service} with {stylist}?"
    - "my roots are a disgrace lol. anything {date}?"
    - "book {customer} in at {time}, sorry not {-stylist} this time, {stylist}"
    - "do u have a gap {date} around {time} for {service*}"
    - "i need {service=my fringe sorting} before the wedding"
    - "got any appointments"
    - "{time} (would be|is) ideal, name's {customer}"
    - "my sister had {-service} with you but I only want a {service}"
    - "Is {stylist} working {date}? If so put me down for {time}"
  move_appointment:
    - "move my {service} from {old_date} to {new_date}"
    - "can't make {old_date} any more, is {new_date} free"
    - "{new_date} instead of {old_date} pls"
    - "something's come up, could we do {new_date} at {time}"
    - "This is {customer}. I am booked for {old_date} and need to rearrange."
    - "i have to change my appointment"
    - "swap {old_date} for {new_date}, same time"
    - "push the {service} back to {time}"
    - "{customer} here, {new_date}.. no wait {old_date} is the one i have now"
    - "not {-new_date} after all, make it {new_date}"
  find_branch:
    - "do you have a salon in {city/country}"
    - "nearest branch to {postcode/city}?"
    - "{city} {country} branches"
    - "I'm moving to {city/country} and need somewhere that does {service}"
    - "where are you"
    - "anywhere near {postcode} open {date}?"
    - "is the {city} shop still there"
    - "we're on holiday in {city}, {country}, who does a good {service} round here"
  buy_product:
    - "(can i get|i'll take) {quantity} {product}"
    - "put aside {product*} for {customer}"
    - "do you sell {product} without {without}"
    - "any {without} free {product}?"
    - "{product} x {quantity}, collecting {date}"
    - "the stuff you used on me smelled amazing, can i buy it"
    - "i want the {product}, not the {-product}"
    - "allergic to {without*}, which {product} is safe"
    - "order {quantity} of the {product} and {quantity} {product}"
remarks:
  - "last time was lovely by the way"
  - "my hair grows so fast it's not even funny"
  - "hang on, finding my diary"
  - "do I need to wash it first?"
  - "sorry the dog was barking"
  - "why do you need to know that"

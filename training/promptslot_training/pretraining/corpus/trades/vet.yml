values:
  pet: [Biscuit, Luna, Mr Whiskers, Pickle, Ziggy, Nala, Bruno, Captain Fluff, Mochi, Pepper, Sir Barksalot, Tofu,
    Clover, Rocky, Noodle, Sheru, Princess Peach, Waffles, Bandit, Olive]
  procedure: [spay, neuter, dental clean, microchip, booster, nail clip, check-up, x-ray, lump removal, worming,
    stitches out, blood work, ear flush, weigh-in, beak trim, hip scoring, flea treatment, ultrasound,
    health certificate, gland expression]
  sign: [limping, vomiting, drooling, panting, scratching, wheezing, trembling, hiding, not eating, losing fur,
    sneezing, bleeding, walking in circles, whining, straining, lethargic, drinking loads, retching, bloated,
    coughing]
slots:
  pet:
    values: [pet, first_name]
    names: [pet_name, animal_name, "name:pet"]
    questions: ["What's your pet called?", "And who is our furry patient?", "Name of the animal"]
    continuations: ["Your pet answers to ___", "The animal's name is ___", "Give ___ a stroke from us"]
    answers: ["we call (him|her) {pet}"]
  owner:
    values: [person, first_name]
    names: [owner, keeper, "name:owner"]
    questions: ["Who is the owner?", "And your own name?", "Which client does the animal belong to?"]
    continuations: ["The registered keeper is ___", "The animal belongs to ___", "Owner: ___"]
    answers: ["I'm {owner}", "{owner}, and the pet is {pet}"]
  species:
    values: [animal]
    names: [species, animal, pet_type]
    questions: ["What kind of animal?", "Which species?", "What sort of creature are we treating?"]
    continuations: ["The species is ___", "The kind of animal is a ___", "Type of pet: ___"]
    answers: ["(he's|it's) a {species}"]
  breed:
    values: [breed]
    names: [breed, pedigree, breed_name]
    questions: ["Which breed?", "Do you know the breed?", "What pedigree or cross?"]
    continuations: ["The breed is ___", "By pedigree she's a ___", "Breed on file: ___"]
    answers: ["mostly {breed}, we think"]
  procedure:
    values: [procedure]
    names: [procedure, visit_reason, treatment]
    questions: ["What does the vet need to do?", "Which procedure?", "What treatment is due?"]
    continuations: ["The vet will carry out the ___", "Scheduled procedure: ___", "The treatment due is ___"]
    answers: ["due for {procedure*}"]
  date:
    values: [date]
    names: [visit_day, date, drop_off_date]
    questions: ["What day can you bring them in?", "Date of the visit?", "Which day is best for drop-off?"]
    continuations: ["Bring the carrier along ___", "The visit falls on ___", "Drop-off day is ___"]
    answers: ["I have the car {date}"]
  sign:
    values: [sign]
    names: [clinical_sign, symptom, behaviour]
    questions: ["What have you noticed?", "How is the animal acting?", "Any signs of illness?"]
    continuations: ["The animal has been ___", "Signs observed: ___", "You're worried because he's ___"]
    answers: ["she's {sign*}"]
  swallowed:
    values: [food, plant, medicine]
    names: [ingested, swallowed_item, toxin]
    questions: ["What was swallowed?", "What did they get into?", "Substance eaten?"]
    continuations: ["The animal ate ___", "I'll check the toxicity of ___", "Ingested: ___"]
    answers: ["a bit of {swallowed}"]
  weight:
    values: [weight]
    names: [current_weight, "weight:now", body_weight]
    questions: ["What do they weigh now?", "Present weight?", "What did the scales say?"]
    continuations: ["At present the animal weighs ___", "Current weight: ___", "The scales showed ___"]
    answers: ["roughly {weight}"]
  target:
    values: [weight]
    names: [target_weight, "weight:goal", ideal_weight]
    questions: ["What should they weigh?", "Which weight are we aiming at?", "Ideal weight?"]
    continuations: ["We're aiming for ___", "A healthy weight would be ___", "Goal weight: ___"]
    answers: ["down to {target}", "{target}, from {weight}"]
  chip:
    values: [digits]
    names: [microchip_number, chip_id, tag_number]
    questions: ["What's the chip number?", "Do you have the microchip ID?", "Number on the tag?"]
    continuations: ["The chip scans as ___", "Microchip ID: ___", "The tag number is ___"]
    answers: ["the papers say {chip}"]
intents:
  book_visit:
    - "{pet} needs a {procedure} {date}."
    - "{species} {procedure} {date}"
    - "can the vet squeeze us in"
    - "it's for {-pet}, no wait, the other one, {pet}"
    - "Skip the {-procedure}, just do {procedure*}."
    - "(Do|Can) you treat a {species/breed}?"
    - "This is {owner}; I'd like to bring {pet} in {date}."
    - "she hates the carrier but {pet} is overdue her {procedure}"
    - "my {breed} {pet} is requiring {procedure}"
    - "how much for {procedure=the snip} on a {species}"
    - "{owner} {pet} {date}"
    - "Schedule {procedure*} for our {species/breed}."
    - "any space {date} for {pet} and {pet}"
    - "need someone to {procedure=look at his back teeth}"
  emergency:
    - "My {species/breed} just ate {swallowed}!"
    - "{breed} {weight} {swallowed} {sign}"
    - "please help its urgent"
    - "he got the {-swallowed}, no sorry it was the {swallowed}"
    - "not {-sign} but (definitely|still) {sign}"
    - "Is {swallowed} poisonous to a {species}?"
    - "{pet} is {sign*}."
    - "turned my back to answer the door and {pet} wolfed {swallowed=half a tennis ball}"
    - "our {species} he is {sign} after eat {swallowed}"
    - "Should I come in if she {sign=can't stand up}?"
    - "she only weighs {weight} and had {swallowed*}"
    - "omg {pet} {sign} wat do i do"
    - "I found {pet} {sign} next to the {swallowed=slug pellets}."
    - "{species} {sign=won't open one eye}"
  register_pet:
    - "I'd like to register {pet}, a {species/breed}."
    - "{owner} {breed} chip {chip}"
    - "are you taking new clients"
    - "chip is {-chip}, misread it, {chip}"
    - "he isn't a {-breed}, he's a {breed}"
    - "Add a {species} called {pet} to {owner}'s account."
    - "we went to the shelter just to look and came home with {pet}"
    - "Owner name {owner}, pet name {pet}, weight {weight}."
    - "Can you find her by the number {chip}?"
    - "new {species=puppy}! {breed}, {weight}"
    - "{pet} (belongs to|lives with) {owner} now"
    - "sign up my {species/breed} pls, im {owner}"
    - "I have one {species}, his good name is {pet}"
    - "Transfer the records for {chip/pet} to your practice."
  weight_clinic:
    - "{pet} is {weight} and should be {target}."
    - "{breed} now {weight} goal {target}"
    - "he's getting a bit round"
    - "she's {-weight}, wait that's with the basket, {weight}"
    - "{-target} is unrealistic, let's aim for {target}"
    - "Is {weight} too heavy for a {species/breed}?"
    - "How do I get {pet} (down|up) to {target}?"
    - "the neighbours keep feeding him and he's ballooned to {weight}"
    - "Plan a diet to reach {target} from {weight}."
    - "chonky {species} needs slimming"
    - "Record {weight} for {pet}."
    - "doctor told {target} is correct but she has {weight}"
    - "{pet} {breed} {weight}"
    - "target {target=a shade under five kilos}"
remarks: ["I'm more nervous than anyone", "does insurance cover this?", "the kids adore him",
  "your nurses are angels", "sorry, typing one-handed", "can I wait outside in the car?"]

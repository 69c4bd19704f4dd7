values:
  care: [nursery, nanny, childminder, babysitter, au pair, daycare, preschool, creche, after school club,
    playgroup, holiday camp, kindergarten, forest school, nanny share, breakfast club, Montessori, night nurse,
    sitter, playschool, mother's help]
  group: [Ducklings, Busy Bees, Caterpillars, Little Acorns, Sunflowers, Ladybirds, Tadpoles, Owls, Rainbow Room,
    Explorers, Penguins, Tiny Tots, Bumblebees, Starfish, Hedgehogs, Butterflies, Cubs, Seedlings, Robins, Otters]
  comforter: [dummy, teddy, blankie, muslin, pacifier, toy rabbit, sippy cup, white noise, sleep sack, rag doll,
    night light, teething ring, stuffed dinosaur, picture book, bottle, fleece square, music box, sock monkey,
    lovey, toy train]
slots:
  child:
    values: [first_name, person]
    names: [child_name, child, "person:child"]
    questions: ["What's your little one's name?", "Which child?", "Name of the child on the register"]
    continuations: ["The child is called ___", "We'll take good care of ___", "Child: ___"]
    answers: ["my (youngest|eldest), {child}"]
  collector:
    values: [first_name, person]
    names: [collector, pickup_person, "person:collecting"]
    questions: ["Name of the adult collecting?", "Who should we hand over to, by name?", "Who's fetching them?"]
    continuations: ["We'll hand over to ___", "The adult collecting is named ___", "___ will be at the gate"]
    answers: ["{collector} will come"]
  relation:
    values: [relative]
    names: [relationship, relation, kinship]
    questions: ["How are they related?", "What relation is that person?", "Family tie of the collector?"]
    continuations: ["By relation, that's your ___", "Relationship: ___", "The family tie is ___"]
    answers: ["my {relation}, {collector}"]
  password:
    values: [animal, food, colour]
    names: [password, safe_word, collection_code]
    questions: ["What's the collection password?", "Which word will they give at the door?", "Secret word?"]
    continuations: ["The password is ___", "At the door they must say ___", "Safe word: ___"]
    answers: ["let's use {password}"]
  age:
    values: [small_number]
    names: [child_age, age, years]
    questions: ["How old is your child?", "What age are they?", "Child's age in years"]
    continuations: ["Your child is aged ___", "A place for a ___ year old", "The age is ___"]
    answers: ["(nearly|just) {age}"]
  care:
    values: [care]
    names: [care_type, provider_kind, setting]
    questions: ["What sort of childcare?", "Which type of carer or setting?", "Kind of provider wanted"]
    continuations: ["The type of care is ___", "You're looking for a ___", "Provider kind: ___"]
    answers: ["ideally a {care}"]
  days:
    values: [weekday]
    names: [days, weekdays, day_of_week]
    questions: ["Which days of the week?", "What days does this apply to?", "On which weekday?"]
    continuations: ["The days concerned are ___", "Day of the week: ___", "I've ticked ___ on the weekly sheet"]
    answers: ["{days*} for now"]
  drop:
    values: [time]
    names: [drop_off_time, "time:start", arrival]
    questions: ["What time is drop-off?", "When will they arrive?", "From what hour do you need care?"]
    continuations: ["Drop-off is at ___", "Care begins at ___", "They arrive at ___"]
    answers: ["in by {drop}"]
  pick:
    values: [time]
    names: [pick_up_time, "time:end", home_time]
    questions: ["What time is pick-up?", "When will they go home?", "Until what hour do you need care?"]
    continuations: ["Home time is ___", "Care finishes at ___", "Collection is at ___"]
    answers: ["not before {pick}", "{drop} till {pick}"]
  group:
    values: [group]
    names: [room, group, class_name]
    questions: ["Which room are they in?", "What's their group called?", "Name of the class"]
    continuations: ["I'll tell the staff in ___", "Their group is ___", "Room: ___"]
    answers: ["just moved up to {group}"]
  allergen:
    values: [ingredient]
    names: [allergen, allergy, forbidden_food]
    questions: ["Any allergies?", "What mustn't they eat?", "Which food causes a reaction?"]
    continuations: ["The kitchen will never serve ___", "Allergic to: ___", "They react to ___"]
    answers: ["{allergen*}, sadly"]
  comforter:
    values: [comforter]
    names: [comforter, comfort_item, soother]
    questions: ["What helps them settle?", "Is there a comfort object?", "What do they nap with?"]
    continuations: ["They settle with their ___", "Comfort item: ___", "At nap time we'll fetch the ___"]
    answers: ["always the {comforter}"]
intents:
  find_care:
    - "I'm looking for a {care} for my {age} year old."
    - "{care} {days} {drop} to {pick}"
    - "do you have any places"
    - "a {-care}, or no, a {care} would be better"
    - "every {days} but never {-days}"
    - "Is there a {care} that opens at {drop}?"
    - "maternity leave flew by and now I need {days*} covered"
    - "Want admission for {child}, age {age}, in {care}"
    - "twins aged {age}, {care} till {pick}"
    - "Put {child} on the waiting list (for|) {days*}."
    - "how much is {care=someone to do the school run}"
    - "{child} {age} {care}"
    - "any {care} (open|working) as late as {pick}?"
    - "We need cover from {drop} until {pick} for ages {age} and {age}."
  authorise_pickup:
    - "{collector} will collect {child} at {pick}."
    - "{child} pickup {collector} password {password}"
    - "someone else is coming instead of me"
    - "{-collector} is coming, wait no, {collector}"
    - "Don't release {child} to {-collector}, only to {collector}."
    - "Can my {relation} (fetch|get) {child}?"
    - "trains are a mess, sending my {relation} {collector}"
    - "{child} from {group} is going home with {collector}"
    - "She will tell the word {password}, she is my {relation}"
    - "Add {collector/relation} to the approved list."
    - "change the safe word to {password=purple wellies}"
    - "{relation} {collector} {pick} {group}"
    - "Is it okay if {collector} takes {child} and {child}?"
    - "{collector=Nana Jo}'s on her way, knows to say {password}"
  change_hours:
    - "Can {child} stay until {pick} on {days}?"
    - "{days} in {drop} out {pick}"
    - "our schedule has changed"
    - "dropping at {-drop}, sorry, {drop}"
    - "{-pick} is too early for me to collect, make it {pick}"
    - "Please add {days*} for {child}."
    - "dentist overran, we'll be in (by|about) {drop}"
    - "I will pick at {pick} and drop at {drop}"
    - "tell {group} that {child} leaves at {pick}"
    - "early start {drop} ok?"
    - "Extend {days} to {pick}."
    - "{child} {group} {days} {drop}-{pick}"
    - "runnin late!! there for him {pick=sixish}"
    - "Does {group} have room on {days*}?"
  care_notes:
    - "{child} is allergic to {allergen*}."
    - "{child} {group} no {allergen}"
    - "a few things the staff should know"
    - "she needs her {-comforter}, no wait, the {comforter}"
    - "{-allergen} is fine now, it's only {allergen}"
    - "He won't (sleep|nap) without his {comforter}."
    - "we were up half the night so {child} might want the {comforter}"
    - "Please to not give {allergen} for {child}"
    - "Does the cook know about the {allergen}?"
    - "{comforter*} in the bag for naps"
    - "Let {group} know that {allergen} brings her out in hives."
    - "if {child} melts down try {comforter=the tatty yellow giraffe}"
    - "allergy {allergen} soother {comforter}"
    - "note for {child/group}: keep away from {allergen=anything with sesame}"
remarks: ["the painting is on our fridge", "they grow up so fast", "I feel guilty every time I leave",
  "hold on, someone's climbing the sofa", "are all the staff vetted?", "thanks for the photos"]

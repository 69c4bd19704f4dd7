values:
  form: [tablets, capsules, syrup, cream, gel, drops, nasal spray, patches, lozenges, ointment, sachets, inhaler,
    suppositories, caplets, oral suspension, chewables, lotion, powder, pen, gummies]
  strength: [500mg, 5 mg, 20mg, 100 micrograms, 1%, 250 mg, 2.5mg, 1000 IU, 75mcg, 10 milligrams, 40 mg, 1g,
    0.05%, 400mg, 125mg/5ml, 12.5 mg, 800 units, 60mg, fifty milligrams, 300 mg]
  vaccine: [flu, covid, shingles, typhoid, hepatitis A, tetanus, yellow fever, MMR, pneumonia, HPV, rabies, RSV,
    whooping cough, meningitis B, chickenpox, cholera, Japanese encephalitis, polio, hep B, Tdap]
slots:
  medicine:
    values: [medicine]
    names: [medication, drug, "medicine:wanted"]
    questions: ["Which medicine do you need?", "What should we dispense?", "Which drug do you want to get?"]
    continuations: ["We're preparing your ___", "The drug requested is ___", "You'd like a supply of ___"]
    answers: ["I'm after {medicine*}", "{medicine} {strength}"]
  taking:
    values: [medicine]
    names: [existing_medication, "medicine:current", already_taking]
    questions: ["What else are you already on?", "Any other regular medicines?", "Which drug might it clash with?"]
    continuations: ["You are already on ___", "I'll check it against your usual ___", "Existing medication: ___"]
    answers: ["(I'm on|only) {taking*}", "I came off {-taking}, it's {taking} now"]
  form:
    values: [form]
    names: [dosage_form, preparation, formulation]
    questions: ["In what form?", "Pills, liquid or something else?", "Which kind of preparation?"]
    continuations: ["It comes in the form of ___", "The formulation is ___", "We'll supply it as ___"]
    answers: ["{form} if you've got any"]
  strength:
    values: [strength]
    names: [strength, dose, potency]
    questions: ["What strength?", "Which dose is on the label?", "How strong should it be?"]
    continuations: ["Each dose is ___", "The strength is ___", "The label gives a potency of ___"]
    answers: ["the {strength} ones"]
  packs:
    values: [small_number]
    names: [packs, box_count, quantity]
    questions: ["How many packs?", "Number of boxes?", "How many should I bag up?"]
    continuations: ["I'll bag up ___ packs", "Boxes wanted: ___", "The pack count is ___"]
    answers: ["{packs} (boxes|should do)"]
  rx:
    values: [code, digits]
    names: [rx_number, prescription_id, script_ref]
    questions: ["What's the prescription number?", "Can you read me the Rx code?", "Reference on the script?"]
    continuations: ["Looking up prescription ___", "The Rx number is ___", "The script's reference reads ___"]
    answers: ["label says {rx}"]
  symptom:
    values: [symptom]
    names: [ailment, symptom, indication]
    questions: ["What is it meant to treat?", "What's bothering you?", "Which ailment?"]
    continuations: ["This should ease the ___", "You want relief from ___", "The ailment is ___"]
    answers: ["it's for {symptom*}"]
  age:
    values: [age]
    names: [age, patient_age, years_old]
    questions: ["How old is the person it's for?", "What age?", "Age in years?"]
    continuations: ["It's for someone aged ___", "The patient is ___ years old", "Age: ___"]
    answers: ["(she's|just turned) {age}"]
  vaccine:
    values: [vaccine]
    names: [vaccine, jab, immunisation]
    questions: ["Which vaccination?", "What's the shot against?", "Which jab are you due?"]
    continuations: ["You'll be vaccinated against ___", "The vaccine is ___", "We have the ___ jab in the fridge"]
    answers: ["the {vaccine} one", "{vaccine*} I think"]
  country:
    values: [country]
    names: [destination_country, travel_country, country]
    questions: ["Which country are you visiting?", "To what country is the trip?", "Country of travel?"]
    continuations: ["You're travelling to the country of ___", "Destination country: ___", "The nation visited is ___"]
    answers: ["flying to {country}"]
  time:
    values: [time]
    names: [arrival_time, time, counter_time]
    questions: ["What time will you pop in?", "At what hour should we expect you?", "Time of your visit?"]
    continuations: ["Come to the counter at ___", "We'll be ready by ___", "Expected time: ___"]
    answers: ["I can be there by {time}"]
intents:
  refill:
    - "Please refill my {medicine} {strength}."
    - "rx {rx} pickup {time}"
    - "running low on my meds"
    - "{-strength}, oops no they upped it, {strength}"
    - "I don't need the {-medicine} this month, only {medicine*}"
    - "{medicine} {strength} {form} x{packs}"
    - "Will prescription {rx} be ready by {time}?"
    - "left my washbag in a hotel so I need {packs} more packs of {medicine}"
    - "(can u|could you) repeat {medicine=the little white water pills}"
    - "Kindly keep ready {packs} strips {medicine}, I will come {time}"
    - "Same again, but as {form}."
    - "refil {rx/medicine}"
    - "How many repeats are left on {rx}?"
    - "Have the {form} waiting (at|for) {time}, number {rx}."
  find_remedy:
    - "What do you recommend for {symptom}?"
    - "{symptom} {form} age {age}"
    - "need something off the shelf"
    - "got any {-medicine}? wait no, {medicine}"
    - "She won't swallow {-form}, so {form} please."
    - "My son is {age} and has {symptom*}."
    - "do you (stock|carry) {medicine} in {strength}"
    - "whole office has gone down with it, gimme whatever stops {symptom=a tickly throat}"
    - "I am searching {form} against the {symptom}"
    - "Is {medicine} suitable for a {age} year old?"
    - "anything like {medicine/form} behind the counter"
    - "{strength=extra strength} {medicine} {form}"
    - "Show me {form} for {symptom=cracked heels}."
    - "{age}yo, {symptom}, help"
  check_interaction:
    - "Can I have {medicine} if I'm on {taking}?"
    - "on {taking*}. {medicine} ok?"
    - "are these safe together"
    - "I take {-taking}, no that's my wife's, I take {taking}"
    - "I've stopped {-taking}, so may I start {medicine}?"
    - "Check {medicine} against my (usual|regular) {taking}."
    - "Does my daily {taking} rule out {medicine}?"
    - "neighbour swears by {medicine=St John's wort} but I've been on {taking} for ages"
    - "I am {age} and using {taking}, is problem to add {medicine}?"
    - "new: {medicine} existing: {taking}"
    - "need something for {symptom} that wont clash w {taking}"
    - "I'm already prescribed {taking=blood thinners}."
    - "thinking of (trying|buying) {medicine} for {symptom}, any clashes"
    - "already had {taking}, can i top up with {medicine}"
  book_vaccine:
    - "Book me a {vaccine} jab at {time}."
    - "{country} travel shots"
    - "do you do injections here"
    - "{-time}, scratch that, {time}"
    - "I've had {-vaccine}, I just need {vaccine}"
    - "Do I need {vaccine*} for {country}?"
    - "dad's {age}, is he eligible for the {vaccine} shot"
    - "{vaccine} booster {time}"
    - "finally booked the honeymoon!! {country} then {country}, what do we need"
    - "I want to take {vaccine} injection, age is {age}"
    - "walk in (around|about) {time} ok?"
    - "My employer requires {vaccine*}."
    - "jabs info for {country/vaccine}"
    - "Put down a {age} year old for {vaccine} at {time}, going to {country}."
remarks: ["the print on these leaflets is tiny", "I don't need a bag", "is there a long queue?",
  "my glasses are in the other room", "you're quicker than the surgery", "I never know how to pronounce it"]

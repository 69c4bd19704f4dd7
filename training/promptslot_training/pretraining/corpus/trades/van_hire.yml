values:
  van: [Luton, Transit, long wheelbase, box truck, tipper, cargo van, Sprinter, crew van, dropside, minibus, flatbed,
    fridge van, small panel van, high roof, pickup, tempo, Berlingo, ute, moving truck, short wheelbase]
  extra: [sack truck, ratchet straps, blankets, tail lift, sat nav, roof rack, tow bar, dolly, ramp, excess waiver,
    second driver, snow chains, packing boxes, bubble wrap, toll tag, dash cam, tarpaulin, bungees, beacon, padlock]
  part: [wing mirror, rear bumper, windscreen, side door, roof, front tyre, tail light, bonnet, wheel arch, clutch,
    number plate, back step, headlamp, fender, wiper, hubcap, aerial, fuel cap, grille, driver's seat]
  harm: [scraped, dented, cracked, smashed, chipped, scuffed, bent, punctured, snapped, torn, scratched, clipped,
    crushed, gouged, buckled, stained, shattered, pranged, knocked off, split]
  gearbox: [automatic, manual, stick shift, auto, semi-automatic]
slots:
  van:
    values: [van]
    names: [van_type, model, vehicle_class]
    questions: ["Which van?", "What type of van are you after?", "What class of vehicle?"]
    continuations: ["The van is a ___", "You'll be driving a ___", "Vehicle class: ___"]
    answers: ["a {van} should do it"]
  gearbox:
    values: [gearbox]
    names: [transmission, gearbox, gears]
    questions: ["Manual or automatic?", "Which transmission?", "What gearbox can you drive?"]
    continuations: ["The gearbox will be ___", "Transmission: ___", "For gears you prefer ___"]
    answers: ["has to be {gearbox}"]
  collect:
    values: [city, district]
    names: [pickup_depot, collect_from, "depot:out"]
    questions: ["Where will you collect it?", "Which depot do you start from?", "Where do you want the keys?"]
    continuations: ["Collect the keys in ___", "The hire starts at our depot in ___", "Pick-up branch: ___"]
    answers: ["i'll fetch it from {collect}"]
  hand_back:
    values: [city, district]
    names: [return_depot, drop_at, "depot:back"]
    questions: ["Where will you leave it?", "Which depot does it go back to?", "Where does the hire end?"]
    continuations: ["Hand it back in ___", "You'll leave the van at ___", "Return branch: ___"]
    answers: ["dropping it in {hand_back}"]
  date:
    values: [date]
    names: [hire_date, start_date, day]
    questions: ["What day do you need it?", "From which date?", "When is the big move?"]
    continuations: ["The hire begins ___", "It'll be fuelled and ready ___", "Start date: ___"]
    answers: ["{date}, for {period}"]
  period:
    values: [duration]
    names: [hire_period, rental_length, term]
    questions: ["How long do you want it?", "For what period?", "Length of the rental?"]
    continuations: ["It's yours for ___", "The rental runs ___", "We'll charge you for ___"]
    answers: ["{period} ought to cover it"]
  age:
    values: [age]
    names: [driver_age, age, years_old]
    questions: ["How old is the driver?", "Your age, for the insurance?", "What age is the person driving?"]
    continuations: ["The driver is aged ___", "You are ___ years old", "Age for insurance: ___"]
    answers: ["just turned {age}"]
  load:
    values: [furniture, appliance]
    names: [cargo, load, goods]
    questions: ["What are you moving?", "What has to go in the back?", "What's the load?"]
    continuations: ["You're shifting a ___", "The cargo is ___", "It has to hold your ___"]
    answers: ["mainly {load*}"]
  weight:
    values: [weight]
    names: [payload, load_weight, mass]
    questions: ["How heavy is the load?", "What payload do you need?", "Total weight?"]
    continuations: ["The load weighs ___", "It must carry a weight of ___", "Payload: ___"]
    answers: ["{weight} at a guess"]
  length:
    values: [length]
    names: [load_length, longest_item, bed_length]
    questions: ["How long is the longest piece?", "What load length do you need?", "What does it measure?"]
    continuations: ["The longest piece measures ___", "The load bay must be ___ long", "Load length: ___"]
    answers: ["{length} end to end"]
  extra:
    values: [extra]
    names: [add_on, accessory, extras]
    questions: ["Any extras?", "What kit should we throw in?", "Which add-on do you want?"]
    continuations: ["We'll throw in the ___", "Your add-on is ___", "The hire now includes ___"]
    answers: ["{extra*} would help"]
  agreement:
    values: [code]
    names: [agreement_number, rental_id, contract]
    questions: ["What's the agreement number?", "Which rental is this about?", "Contract reference?"]
    continuations: ["Pulling up agreement ___", "The rental ID is ___", "That's on contract ___"]
    answers: ["paperwork says {agreement}"]
  part:
    values: [part]
    names: [damaged_part, panel, component]
    questions: ["Which part is damaged?", "Where on the van?", "What took the knock?"]
    continuations: ["The damage is to the ___", "We'll inspect the ___", "Part affected: ___"]
    answers: ["only the {part}"]
  harm:
    values: [harm]
    names: [damage_type, harm, damage]
    questions: ["What happened to it?", "What kind of damage?", "How is it damaged?"]
    continuations: ["The part has been ___", "Type of damage: ___", "I'll log it as ___"]
    answers: ["it got {harm}"]
intents:
  hire_van:
    - "I need a {van} in {collect} on {date} for {period}."
    - "{van} {gearbox} {date} {period}"
    - "got any vans"
    - "for {-period}, no wait, {period}"
    - "can't drive {-gearbox=manual}, so {gearbox=automatic} only"
    - "one way {collect} to {hand_back}, (how much|possible)?"
    - "Can a {age} year old rent a {van}?"
    - "landlord's sold up so i'm off to {hand_back} {date}, will leave the van there"
    - "drop {hand_back} pickup {collect} driver {age}"
    - "Reserve your {gearbox} {van} from the {collect} yard."
    - "want {van} on rent for {period}, age is {age}"
    - "(chuck us|sort me) a {van=big white one} {date}"
    - "If I collect in {collect}, may I return it to {hand_back} after {period}?"
    - "{collect} {date} anything {gearbox}"
  size_advice:
    - "Will a {load} fit in a {van}?"
    - "{load} {length} {weight}"
    - "no idea what size i need"
    - "it's {-length}, no wait, {length}"
    - "the {-load} is staying, only the {load} is coming"
    - "Which van takes {weight/length}?"
    - "won a {load} on an auction site after some wine, {length} long, help"
    - "Recommend something for {load*}."
    - "can the {van} (carry|cope with) {weight}"
    - "moving {load=the contents of a student flat}"
    - "i have {load} and {load}, total {weight}, which is good"
    - "{van} big enough for {length/load}?"
    - "I have to transport {load=scaffold poles} measuring {length}."
    - "is a {van} overkill for (one|a single) {load}"
  add_extras:
    - "Add {extra*} to agreement {agreement}."
    - "{agreement} + {extra}"
    - "what else can i get with it"
    - "put on {-extra}, no wait, {extra}"
    - "we don't need the {-extra}, just {extra}"
    - "Does the {van} come with {extra}?"
    - "my back's gone so i'll be wanting a {extra} {date}"
    - "{extra} for {period} price"
    - "Please have {extra} ready on {date}."
    - "can u lend us {extra=something to tie it down}"
    - "is possible include {extra} in booking {agreement}"
    - "{van} {extra} {extra}"
    - "How much (more|extra) is {extra}?"
    - "ref {agreement}, forgot to tick {extra}"
  report_damage:
    - "I've {harm} the {part}."
    - "{part} {harm} {agreement}"
    - "had a bit of a bump, nobody hurt"
    - "the {-part}, no wait, it's the {part}"
    - "it isn't {-harm}, only {harm}"
    - "The {part} was already {harm} when I collected it in {collect}."
    - "that bollard came out of nowhere, {van}'s {part} is {harm}"
    - "What will a {harm} {part} cost me?"
    - "(Log|Record) damage to {part*} on {agreement}."
    - "somebody has {harm} your {van} in night"
    - "{part} is {harm=hanging by a wire}"
    - "am i covered for the {part}, rental {agreement}"
    - "heads up, {harm} {part}, bringing it to {hand_back}"
    - "low bridge. {part=roof}. (sorry|don't ask)"
remarks:
  - "I hate moving house"
  - "my mate was meant to help and bailed"
  - "never driven anything that big"
  - "where did I put my licence"
  - "do you take a deposit?"
  - "we own far too much stuff"

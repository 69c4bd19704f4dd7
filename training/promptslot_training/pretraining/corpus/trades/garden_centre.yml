values:
  kind: [climber, shrub, perennial, hedge, fruit tree, ground cover, houseplant, bulb, herb, succulent, ornamental grass,
    annual, alpine, conifer, creeper, fern, wildflower, bedding plant, aquatic, evergreen]
  light: [full sun, shade, partial shade, north facing, sunny, dappled light, south facing, dark, bright, shady]
  soil: [clay, sandy, chalky, loam, acidic, peaty, boggy, stony, alkaline, silty, free draining]
  pest: [slugs, aphids, blight, vine weevil, greenfly, mildew, black spot, snails, mealybugs, caterpillars, rust, moles,
    spider mites, root rot, whitefly, fungus gnats, thrips, scale, leaf curl, pigeons]
  goods: [compost, bark chips, topsoil, gravel, manure, grass seed, mulch, perlite, sharp sand, bone meal, coco peat, turf,
    potting mix, slate chippings, tomato feed, grit, lawn food, leaf mould, pebbles, vermicompost]
  unit: [bags, sacks, tonnes, litres, pallets, rolls, kilos, cubic yards, tubs, trays, bulk bags]
slots:
  plant:
    values: [plant]
    names: [plant, species, plant_name]
    questions: ["Which plant?", "Do you know what it's called?", "Name of the species"]
    continuations: ["The plant is called ___", "The label reads ___", "Species: ___"]
    answers: ["(pretty sure it's|my) {plant}"]
  kind:
    values: [kind]
    names: [plant_type, category, habit]
    questions: ["What sort of plant, broadly?", "Which category are you browsing?", "General class of plant"]
    continuations: ["The broad category is ___", "You're after some type of ___", "Plant class: ___"]
    answers: ["some kind of {kind}"]
  colour:
    values: [colour]
    names: [flower_colour, color, hue]
    questions: ["What colour flowers?", "Which hue do you fancy?", "Colour of the blooms"]
    continuations: ["The petals will be ___", "The colour is ___", "It blooms in a lovely ___"]
    answers: ["{colour*} would be pretty"]
  light:
    values: [light]
    names: [light, aspect, exposure]
    questions: ["How much sun does the spot get?", "What's the light like?", "Exposure of the site"]
    continuations: ["The light there is ___", "Exposure: ___", "For sunshine I'll put ___"]
    answers: ["mostly {light}"]
  soil:
    values: [soil]
    names: [soil, ground_type, earth]
    questions: ["What's your soil like?", "What kind of ground is it?", "Soil type"]
    continuations: ["Your soil is ___", "It has to root in ___ ground", "Earth type: ___"]
    answers: ["(very|mainly) {soil}"]
  pest:
    values: [pest]
    names: [pest, disease, infestation]
    questions: ["What's attacking it?", "Which pest or disease?", "The infestation to treat"]
    continuations: ["The culprit is ___", "This should get rid of ___", "It's suffering from ___"]
    answers: ["covered in {pest}"]
  goods:
    values: [goods]
    names: [bulk_product, supplies, material]
    questions: ["What shall we load from the yard?", "Which garden supplies?", "Bulk product ordered"]
    continuations: ["The yard will load ___", "You're ordering a supply of ___", "Bulk product: ___"]
    answers: ["{goods*} please"]
  quantity:
    values: [small_number]
    names: [quantity, number, qty]
    questions: ["How many would you like?", "What number shall I ring up?", "Quantity, as a figure"]
    continuations: ["I'll ring up ___ of those", "The count is ___", "Qty: ___"]
    answers: ["{quantity} {unit}"]
  unit:
    values: [unit]
    names: [unit, measure, pack_type]
    questions: ["In what unit?", "How should it be measured out?", "Unit of sale"]
    continuations: ["It's measured in ___", "The unit is ___", "We'll sell it to you in ___"]
    answers: ["in {unit}"]
  sender:
    values: [first_name, person]
    names: [sender, "person:from", giver]
    questions: ["Who is the gift from?", "How shall we sign it?", "Name of the giver"]
    continuations: ["With love from ___", "The sender is ___", "The tag is signed ___"]
    answers: ["sign it {sender}"]
  recipient:
    values: [first_name, person]
    names: [recipient, "person:to", gift_for]
    questions: ["Who's the lucky person?", "Who will receive it?", "Name of the recipient"]
    continuations: ["It's a present for ___", "The tag is addressed to ___", "___ will unwrap it"]
    answers: ["for {recipient}, from {sender}"]
  note:
    values: [message_text]
    names: [gift_message, note, card_text]
    questions: ["What should the card say?", "Any words to go with it?", "Text of the gift note"]
    continuations: ["The card will read ___", "Your message is ___", "Inside we'll write ___"]
    answers: ["(write|put) {note}"]
intents:
  find_plant:
    - "I'm looking for a {colour} {kind/plant}."
    - "{kind} {light} {soil}"
    - "what looks good at the moment"
    - "{-colour}, no wait, {colour} would go better with the shed"
    - "No more {-plant}, thanks, but I'd try {plant}."
    - "Will {plant} (cope|survive) in {soil} soil?"
    - "next door built a hideous extension and i need a {kind} to hide it"
    - "(Got|Do you carry) any {plant*}?"
    - "Suggest a {kind} for a {light} corner."
    - "{quantity} {colour} {plant}"
    - "my balcony is {light=in shadow all day}, which {kind} can live"
    - "Reserve {quantity} {plant=Bishop of Llandaff dahlias} for me."
    - "anythin {colour/soil/light} friendly"
    - "Our ground is {soil} and the bed is {light}. What would grow?"
  treat_problem:
    - "My {plant} has {pest}."
    - "{pest} {plant} spray"
    - "everything i touch dies"
    - "i think its {-pest}, no wait, {pest}"
    - "It can't be {-pest}; it looks like {pest}."
    - "How do I (get rid of|stop) {pest*}?"
    - "went away for a wedding and {pest} had the whole {kind/plant}"
    - "Could {soil} soil be why the {plant} is wilting?"
    - "There are {pest=tiny white fluffy things} under the leaves."
    - "which medicine to put for {pest} in {plant}"
    - "{plant} in {light} going crispy, help"
    - "Recommend something organic for {pest} on a {kind}."
    - "(bloody|darn) {pest} r back"
    - "Is {pest} worse where it's {light}?"
  order_supplies:
    - "Please deliver {quantity} {unit} of {goods}."
    - "{goods} {quantity} {unit}"
    - "do you deliver the heavy stuff"
    - "{-quantity} {unit}, no wait, {quantity}"
    - "I asked for {goods}, not {-goods}."
    - "Does {goods} come in {unit}?"
    - "my back's not what it was so could a lad bring {goods*} round"
    - "How much {goods} do I need for {plant}?"
    - "(Add|Chuck in) {quantity} more {unit}."
    - "need {goods=well rotted horse muck} to improve {soil} ground"
    - "send {quantity} {unit} {goods} and {quantity} {unit} {goods}"
    - "price in {unit} not {-unit} pls"
    - "I'll take {quantity=half a dozen} {unit=barrow loads}."
    - "(best|right) {goods} for potting {plant}?"
  send_gift:
    - "Send a {plant} to {recipient} from {sender}."
    - "gift {colour} {plant} {recipient}"
    - "can you gift wrap things"
    - "it's for {-recipient}, no wait, {recipient}"
    - "Leave {-sender} off the tag and sign it {sender}."
    - "The card should say {note}"
    - "{sender} here, forgot {recipient}'s birthday again, any {kind} will do"
    - "Could {recipient} get a {kind/plant} with the message {note}"
    - "from {sender} to {recipient}: {note}"
    - "Write {note=happy retirement you old goat} on it."
    - "i wish to present one {plant} to {recipient}"
    - "{recipient} (loves|adores) {colour}, surprise them"
    - "Say it's from {sender=everyone in accounts}."
    - "voucher 4 {recipient} (luv|love) {sender}"
remarks:
  - "your cafe does a lovely scone"
  - "I haven't got green fingers"
  - "looks like rain again"
  - "I only came in to browse"
  - "hands are muddy, excuse typos"
  - "are dogs allowed in?"

values:
  crop: [winter wheat, barley, maize, oilseed rape, soybeans, sugar beet, oats, paddy, cotton, alfalfa, potatoes, sorghum,
    lentils, clover, sugarcane, rye, linseed, field beans, millet, sunflowers, groundnut]
  field: [Long Acre, Top Meadow, north forty, Church Piece, river paddock, Mill Field, plot 7, Home Close, the bottoms,
    east pivot, Stony Bank, Far Moor, block C, Old Orchard, Windy Ridge, Pond Ground, back pasture, Foxholes, Ten Acre,
    canal side]
  stock: [ewes, heifers, calves, lambs, sows, steers, goats, hens, bullocks, dry cows, rams, weaners, buffaloes, piglets,
    yearlings, alpacas, turkeys, milkers, hoggets, geese]
  input: [urea, glyphosate, lime, slurry, potash, DAP, fungicide, ammonium nitrate, gypsum, neem oil, slug pellets, muck,
    sulphur, boron, digestate, growth regulator, liquid seaweed, phosphate, zinc sulphate, chicken litter]
  unit: [tonnes, bushels, quintals, bales, sacks, kilos, trailer loads, hundredweight, bins, crates]
slots:
  crop:
    values: [crop]
    names: [crop, commodity, produce]
    questions: ["Which crop?", "What's growing there?", "The commodity grown"]
    continuations: ["The crop is ___", "That ground was sown with ___", "Commodity: ___"]
    answers: ["it's (in|down to) {crop}"]
  field:
    values: [field]
    names: [field, parcel, plot]
    questions: ["Which field was worked?", "What parcel does this record belong to?", "Name of the plot"]
    continuations: ["The work was done in ___", "I'll file it under the field ___", "Parcel: ___"]
    answers: ["(up|over) in {field}"]
  from_field:
    values: [field]
    names: [source_paddock, "field:from", current_grazing]
    questions: ["Where are they grazing now?", "Which paddock are they leaving?", "Pasture being vacated"]
    continuations: ["They come out of ___", "Until now they've grazed ___", "The field left empty is ___"]
    answers: ["they've been on {from_field}"]
  to_field:
    values: [field]
    names: [target_paddock, "field:to", next_grazing]
    questions: ["Where are they going?", "Which paddock is next?", "Pasture receiving the animals"]
    continuations: ["They'll be turned out into ___", "Their next grazing is ___", "The herd is headed for ___"]
    answers: ["onto {to_field}", "{from_field} into {to_field}"]
  stock:
    values: [stock]
    names: [livestock, animal_group, stock_class]
    questions: ["Which animals?", "What class of stock?", "Kind of livestock"]
    continuations: ["The animals are the ___", "Stock class: ___", "This group is made up of ___"]
    answers: ["(all|just) the {stock}"]
  head:
    values: [small_number, number]
    names: [head_count, animals, herd_size]
    questions: ["How many head?", "How many animals did you count?", "Size of the group"]
    continuations: ["That makes ___ head", "The animal count is ___", "The mob numbers ___"]
    answers: ["i counted {head}"]
  tag:
    values: [code, digits]
    names: [ear_tag, animal_id, tag_number]
    questions: ["What's on the ear tag?", "Which tag number?", "ID of the animal"]
    continuations: ["Her tag reads ___", "The animal's ID is ___", "Ear tag: ___"]
    answers: ["tag {tag*}"]
  input:
    values: [input]
    names: [input, agrochemical, product_applied]
    questions: ["What did you put on?", "Which fertiliser or spray?", "Product applied to the land"]
    continuations: ["The land was treated with ___", "In the spreader was ___", "Input used: ___"]
    answers: ["a dose of {input}"]
  rate:
    values: [weight, volume]
    names: [application_rate, dose, rate]
    questions: ["At what rate?", "How much went on per hectare?", "Dose per unit of land"]
    continuations: ["Each hectare got ___", "The rate was ___", "Dose applied: ___"]
    answers: ["{rate} (an acre|per ha)"]
  harvested:
    values: [number, decimal]
    names: [yield, harvest_quantity, output]
    questions: ["What was the yield?", "How much came off?", "Harvest figure"]
    continuations: ["The yield figure is ___", "The harvest totalled ___", "You brought in ___"]
    answers: ["{harvested} {unit} give or take"]
  unit:
    values: [unit]
    names: [yield_unit, unit, measure]
    questions: ["Measured in what?", "Which unit is that yield in?", "Unit for the harvest"]
    continuations: ["The yield is counted in ___", "Unit: ___", "I'll record the total in ___"]
    answers: ["that's {unit}"]
  moisture:
    values: [percent]
    names: [moisture, water_content, dampness]
    questions: ["What was the moisture?", "How wet did it test?", "Water content of the sample"]
    continuations: ["The moisture meter showed ___", "It tested at ___", "Water content: ___"]
    answers: ["bit damp, {moisture}"]
  when:
    values: [past_date]
    names: [record_date, done_on, day]
    questions: ["When was this?", "What day goes in the book?", "Date it took place"]
    continuations: ["It happened ___", "The entry is dated ___", "Done on: ___"]
    answers: ["that was {when}"]
intents:
  move_stock:
    - "Move {head} {stock} from {from_field} to {to_field}."
    - "{stock} {from_field} > {to_field} {when}"
    - "need to record a movement"
    - "put them in {-to_field}, no wait, that's flooded, {to_field}"
    - "The {-stock} stay put; only the {stock} go to {to_field}."
    - "Can {to_field} (carry|take) another {head} {stock}?"
    - "some rambler left the gate open so the {stock} are in {to_field} now instead of {from_field}"
    - "{from_field} is grazed bare, shift em"
    - "We walked {head} head over to {to_field} {when}."
    - "Into {to_field}, out of {from_field}, {stock*}."
    - "i bring {stock} to {to_field=the strip behind the barn}"
    - "(Take|Pull) tag {tag} off {from_field}."
    - "{head} {stock} {to_field}"
    - "Is it too early to get the {stock=in-calf girls} off {from_field}?"
  log_application:
    - "We spread {input} on {field} {when}."
    - "{field} {crop} {input} {rate}"
    - "update the spray diary"
    - "went on at {-rate}, no wait, {rate}"
    - "Never got to {-field}, but {field} has had its {input}."
    - "Is {rate} of {input} too much for {crop}?"
    - "wind finally dropped {when} so i did the {crop/field}"
    - "(Log|Record) {input*} for the {crop}."
    - "gave {input} to {crop} {rate} per acre, pls note"
    - "Did {field/crop} get any {input}?"
    - "tank mix {input} + {input} {field}"
    - "The contractor applied {input=that new foliar feed} at {rate}."
    - "{crop} (looked|was) yellow so bunged {input} on"
    - "Enter {rate=half the label rate} for {field}."
  record_harvest:
    - "We got {harvested} {unit} of {crop} off {field}."
    - "{crop} {harvested} {unit} {moisture}"
    - "combine's done, where do i put the numbers"
    - "{-harvested} {unit}, no wait, weighbridge says {harvested}"
    - "That figure is in {unit}, not {-unit}."
    - "Is {moisture} dry enough to store {crop}?"
    - "cut till the dew came down {when}, shattered, but {field} is cleared"
    - "(Add|Book) {harvested} {unit} to the {crop/field} total."
    - "this season {crop} came only {harvested} {unit} sir"
    - "{field} tested {moisture} {when}"
    - "Put down {harvested=eighty odd} {unit} at {moisture}."
    - "how does {harvested} {unit} compare for {crop}"
    - "Mark {field*} as harvested."
    - "(finished|wrapped up) the {crop} {when}"
  report_loss:
    - "We lost {head} {stock} {when}."
    - "{tag} dead {field}"
    - "bad news from the morning round"
    - "tag {-tag}, no wait, its muddy, {tag}"
    - "{-tag} turned up safe, but {tag} is still missing."
    - "Has anyone seen the {stock} that were in {field}?"
    - "heard barking in the night, never thought, and now {head} {stock} gone"
    - "(Remove|Strike) {tag*} from the register."
    - "{head} of my {stock} expired {when}, how to claim"
    - "{head} short on the count in {field}"
    - "Report {stock} stolen from {field}."
    - "fox had the {stock} (again|ffs)"
    - "Do I have to notify anyone about {tag}?"
    - "Number {tag} was found in the ditch {when=the night of the storm}."
remarks:
  - "signal's terrible out here"
  - "grandad kept all this in his head"
  - "there's no money in it any more"
  - "typing this from the cab"
  - "if only it would stop raining"
  - "more paperwork, marvellous"

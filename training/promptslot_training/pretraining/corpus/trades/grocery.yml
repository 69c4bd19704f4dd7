values:
  item: [semi skimmed milk, eggs, bananas, basmati rice, tinned tomatoes, loo roll, cheddar, atta, bin bags,
    frozen peas, chicken thighs, toor dal, orange juice, cornflakes, ground beef, washing up liquid, sourdough,
    baked beans, Greek yoghurt, scallions, tea bags, crunchy peanut butter, diapers, red onions]
  unit: [packs, tins, bags, boxes, jars, cartons, bottles, punnets, loaves, kilos, lbs, trays, tubs, cans, sachets,
    crates, bunches, pints, gallons, multipacks]
  label: [organic, free range, low fat, unsalted, fairtrade, own brand, sugar free, locally grown, wholegrain, kosher,
    reduced salt, grass fed, unscented, non-GMO, family size, plastic free, premium, high protein, imported, plain]
  fault: [mouldy, squashed, out of date, leaking, missing, defrosted, bruised, smashed, sour, stale, already open,
    rotten, dented, soggy, underweight, cracked, spoiled, wilted, half empty, warm]
slots:
  item:
    values: [item, food]
    names: [grocery_item, product, goods]
    questions: ["Which groceries do you mean?", "What product is it?", "Name the item, please."]
    continuations: ["The grocery item is ___", "We're talking about the product ___", "On your list I have ___"]
    answers: ["mainly {item*}", "it's the {item}"]
  count:
    values: [small_number]
    names: [qty, how_many, item_count]
    questions: ["How many shall I add?", "Number required?", "How many are you after?"]
    continuations: ["The basket will hold ___ of those", "Quantity: ___", "I'm counting out ___"]
    answers: ["{count} should do", "{count} {unit}"]
  unit:
    values: [unit]
    names: [unit, packaging, measure]
    questions: ["In what unit?", "Tins, packs or something else?", "What sort of container?"]
    continuations: ["It's counted in ___", "The unit of sale is ___", "They come packed in ___"]
    answers: ["in {unit} please"]
  label:
    values: [label]
    names: [product_attribute, variety, label]
    questions: ["Any particular variety, like organic?", "What should the label say?", "Which quality must it have?"]
    continuations: ["I'll filter for products that are ___", "The label should read ___", "The variety is ___"]
    answers: ["has to be {label}"]
  brand:
    values: [brand]
    names: [brand, make, producer]
    questions: ["Which brand?", "Who makes it?", "Is there a make you're loyal to?"]
    continuations: ["It's made by ___", "The brand is ___", "I'll look through the ___ range"]
    answers: ["we always get {brand}"]
  sold_out:
    values: [item, food]
    names: ["item:original", replaced_item, unavailable_product]
    questions: ["Which item is being replaced?", "What was your first choice?", "What should come out of the order?"]
    continuations: ["The item being replaced is ___", "You first picked ___", "Out goes ___"]
    answers: ["i'd put {sold_out} originally"]
  substitute:
    values: [item, food]
    names: ["item:substitute", replacement, backup_item]
    questions: ["What would you take instead?", "Which substitute is OK?", "What's your second choice?"]
    continuations: ["The picker will send ___ instead", "The substitute is ___", "As a fallback you'll accept ___"]
    answers: ["{substitute} will do at a push"]
  day:
    values: [date, weekday]
    names: [delivery_day, slot_date, date]
    questions: ["Which day should the van come?", "Delivery date?", "What day do you want your shopping?"]
    continuations: ["Your shopping comes on ___", "The delivery day is ___", "The van is booked for the day ___"]
    answers: ["i'm home {day}"]
  earliest:
    values: [time]
    names: [window_start, "time:from", not_before]
    questions: ["From what time are you in?", "What's the earliest we can knock?", "When does the window open?"]
    continuations: ["We won't come before ___", "The slot opens at ___", "You're home from ___"]
    answers: ["any time after {earliest}"]
  latest:
    values: [time]
    names: [window_end, "time:to", not_after]
    questions: ["By what time must it arrive?", "What's the latest we can come?", "Until when are you in?"]
    continuations: ["We'll be there no later than ___", "The slot closes at ___", "You're home until ___"]
    answers: ["{latest} at the outside"]
  fault:
    values: [fault]
    names: [issue, defect, item_condition]
    questions: ["What was wrong with it?", "What state did it arrive in?", "Describe the problem."]
    continuations: ["You say it arrived ___", "The problem reported: ___", "I'm sorry it was ___"]
    answers: ["completely {fault}"]
intents:
  add_to_basket:
    - "Please (add|put in) {count} {unit} of {item}."
    - "{brand/label} {item} x{count}"
    - "we're out of {item*} again"
    - "start a new shop"
    - "{count} {item}, no wait not {-item}, {item}"
    - "(chuck|bung|throw) in some {label} {item}"
    - "Do you stock {item} that is {label}?"
    - "kindly add {item} {count=half} {unit=kg} only"
    - "the kids have eaten us out of house and home so {count=a dozen} {item=bagels} i guess"
    - "{item}, any make except {-brand}"
    - "Has {brand} got a {label} version?"
    - "{count} {unit} {brand} {label} {item}"
    - "i ned {item=that green pesto with basil}"
    - "Skip the {-item} this week and get {item*}."
  set_substitute:
    - "If there's no {sold_out}, (send|bring|I'll have) {substitute}."
    - "{substitute} in place of {sold_out}"
    - "swap {sold_out} > {substitute}"
    - "How do substitutions work?"
    - "app says {sold_out} is (gone|unavailable), what now"
    - "Could I have {brand/label} {substitute} instead?"
    - "replace with {-substitute}, no wait, {substitute}"
    - "never give me {-substitute} when you run out of {sold_out}"
    - "{substitute} is fine as backup"
    - "in case {sold_out} is not there then {count} {substitute} is ok for me"
    - "Take {sold_out} off and put {substitute} on."
    - "my husband picked {sold_out} but he meant {substitute}, bless him"
    - "Use {substitute=whatever white fish is freshest} should the {sold_out=haddock} sell out."
    - "sub {label} {substitute} for the {sold_out}"
  book_slot:
    - "Deliver {day} between {earliest} and {latest}."
    - "{day} {earliest}-{latest}"
    - "any slots (left|going|free)"
    - "I leave for work at {latest} so it has to be before that"
    - "Can the van come after {earliest} {day}?"
    - "{-day}, no wait, {day}"
    - "not {-day}, nobody's in"
    - "by {latest} pls but not earlier than {earliest}"
    - "(Reserve|Hold|Grab) me a slot for {day}."
    - "baby naps till {earliest}, don't ring before"
    - "i am at house from {earliest=2} until {latest=5}"
    - "What have you got {day=the day before Thanksgiving}?"
    - "{earliest} onwards {day}"
    - "I need it all here by {latest} {day}, guests coming."
  report_item:
    - "The {item} (was|came|turned up) {fault}."
    - "{fault} {item} refund"
    - "{count} of the {item} were {fault}!!"
    - "not happy with my delivery"
    - "the {-item} was fine, it's the {item} that's {fault}"
    - "{-count}, no wait {count} {unit} were {fault}"
    - "Why is my {brand/label} {item} {fault}?"
    - "opened the {item} and it's {fault=full of little flies}"
    - "I'd like a credit for {item*}."
    - "everything at the bottom got {fault}"
    - "received {item} in {fault} condition, please look into it"
    - "{brand} {item} {count} {unit} {fault}"
    - "ugh {item=strawberries} {fault=gone furry} already"
    - "Can I get my money back on {count} {unit} of {item}?"
remarks: ["let me look in the fridge", "prices have really shot up", "your driver is always so cheerful",
  "I hate doing the big shop", "is this a real person?", "the website logged me out again"]

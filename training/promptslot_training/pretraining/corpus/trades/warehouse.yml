values:
  goods: [printer paper, bottled water, phone cases, ceiling tiles, dog food, light bulbs, engine oil, yoga mats, nappies,
    tinned tomatoes, copper pipe, duvets, work gloves, AA batteries, paint, bath towels, basmati rice, HDMI cables,
    flat pack desks, hand soap]
  bin: [A-12-3, aisle 9, bay 4, mezzanine, cold store, rack F2, bulk area, B07, top shelf, returns cage, pick face,
    zone C, overflow, quarantine, row 15, staging lane, D-03-1, hazmat locker, back wall, slot 221]
  unit: [pallets, cases, cartons, totes, eaches, drums, skids, rolls, sleeves, cages, bundles, boxes]
  reason: [damaged, expired, miscounted, stolen, mislabelled, water damage, recalled, short shipped, crushed, mispicked,
    wrong barcode, used as samples, lost, leaking, double scanned, rodent damage, seal broken, obsolete, thawed, breakage]
slots:
  goods:
    values: [goods]
    names: [product, stock_item, description]
    questions: ["Which product is it?", "What are the goods, in words?", "Item description"]
    continuations: ["The goods are ___", "Product description: ___", "Inside the packaging is ___"]
    answers: ["it's the {goods}"]
  sku:
    values: [code]
    names: [sku, item_code, part_number]
    questions: ["What's the SKU?", "Can you give me the item code?", "Stock-keeping code"]
    continuations: ["The SKU is ___", "Scanned item code: ___", "It's catalogued as ___"]
    answers: ["label says {sku}"]
  qty:
    values: [small_number, number]
    names: [quantity, qty, units_handled]
    questions: ["How many are you handling?", "What quantity goes on the ticket?", "Quantity moved or received"]
    continuations: ["The quantity handled is ___", "I'll book ___ of them", "Qty on this line: ___"]
    answers: ["{qty} {unit}"]
  unit:
    values: [unit]
    names: [uom, pack_unit, handling_unit]
    questions: ["How is it packed?", "What's the unit of measure?", "Handling unit"]
    continuations: ["It's packed in ___", "UOM: ___", "We're counting in ___"]
    answers: ["(full|loose) {unit}"]
  source:
    values: [bin]
    names: [source_bin, "location:from", pick_location]
    questions: ["Where is it coming from?", "Which location do we pull from?", "Source bin"]
    continuations: ["Pull it from ___", "It's currently sitting in ___", "The bin being emptied is ___"]
    answers: ["out of {source}"]
  target:
    values: [bin]
    names: [target_bin, "location:to", putaway_location]
    questions: ["Where should it be put?", "Which location gets it?", "Destination bin"]
    continuations: ["Put it away in ___", "Its new home is ___", "The bin being filled is ___"]
    answers: ["stick it in {target}"]
  supplier:
    values: [company]
    names: [supplier, vendor, shipper]
    questions: ["Who sent it?", "Which vendor is on the note?", "Supplying firm"]
    continuations: ["It was supplied by ___", "The vendor is ___", "The invoice will come from ___"]
    answers: ["from {supplier}"]
  customer:
    values: [company, shop_name]
    names: [consignee, customer, ship_to]
    questions: ["Who is it going to?", "Which customer ordered it?", "Consignee"]
    continuations: ["It ships to ___", "The consignee is ___", "The order was placed by ___"]
    answers: ["it's for {customer}"]
  dock:
    values: [small_number]
    names: [dock, door_number, loading_door]
    questions: ["Which dock?", "What door is the trailer on?", "Loading door number"]
    continuations: ["Back up to door ___", "The dock number is ___", "The truck is on dock ___"]
    answers: ["(door|dock) {dock}"]
  expected:
    values: [number]
    names: [system_count, "count:expected", book_stock]
    questions: ["How many should there be?", "What does the system show?", "Stock on record"]
    continuations: ["On paper we hold ___", "The system expects ___", "Book stock: ___"]
    answers: ["meant to be {expected}"]
  counted:
    values: [number]
    names: [physical_count, "count:actual", found]
    questions: ["How many are really there?", "What did you count?", "Stock physically found"]
    continuations: ["On the shelf you found ___", "The actual count is ___", "Physical stock: ___"]
    answers: ["i make it {counted}", "{counted} out of {expected}"]
  reason:
    values: [reason]
    names: [reason, adjustment_cause, variance_reason]
    questions: ["Why the difference?", "What reason shall I give?", "Cause of the variance"]
    continuations: ["Written off as ___", "The reason is ___", "The variance is put down to ___"]
    answers: ["probably {reason}"]
  cutoff:
    values: [time]
    names: [cutoff, departure_time, deadline]
    questions: ["When does the truck leave?", "By what time must it be loaded?", "Dispatch cut-off"]
    continuations: ["It has to be out by ___", "The cut-off is ___", "The driver pulls away at ___"]
    answers: ["no later than {cutoff}"]
intents:
  receive_delivery:
    - "Book in {qty} {unit} of {goods} from {supplier}."
    - "{supplier} {sku} {qty} {unit}"
    - "lorry's here"
    - "he's on door {-dock}, no wait, {dock}"
    - "We got no {-goods}, just {goods}."
    - "Where do I put the {goods/sku} that came from {supplier}?"
    - "driver's moaning about his break, anyway {qty} {unit} at dock {dock}"
    - "(Receive|Check in) {sku} to {target}."
    - "material has come from {supplier}, {qty} {unit}, pls make GRN"
    - "Were we expecting {goods*}?"
    - "inbound dock {dock} {goods/sku/supplier}"
    - "I've unloaded {qty=a dozen} {unit} into {target}."
    - "{supplier} (just|finally) dropped {goods=some sort of shelving}"
    - "Sign for the {unit} on door {dock}."
  transfer_stock:
    - "Transfer {qty} {unit} of {goods/sku} from {source} to {target}."
    - "{sku} {source} {target}"
    - "gotta shift some stock"
    - "to {-target}, no wait, thats full, {target}"
    - "Don't touch {-source}; take it from {source}."
    - "Can someone (top up|replenish) {target} from {source}?"
    - "roof's dripping again so i dragged the {goods} over to {target}"
    - "Empty {source} into {target}."
    - "replen {target} {qty} {unit} {goods}"
    - "{target} needs {goods}, there's loads in {source}"
    - "i take {qty} {unit} out {source}, is ok?"
    - "Relocate {sku*} to {target=the space by the charger}."
    - "Is there room in {target} for {qty} more {unit}?"
    - "(Bring|Fetch) the {goods} down from {source}."
  adjust_count:
    - "The system says {expected} but I counted {counted}."
    - "{sku} actual {counted} book {expected} {reason}"
    - "numbers dont add up"
    - "there's {-counted}, no wait, more behind, {counted}"
    - "They weren't {-reason}, they were {reason}."
    - "Why do we show {expected} {unit} of {goods}?"
    - "went through it twice, missed my lunch, still only {counted} {goods}"
    - "(Correct|Adjust) {sku/goods} from {expected} to {counted}."
    - "found {counted} of {expected}"
    - "Write off the {goods} as {reason}."
    - "physically {counted} {unit} are there, in register {expected}"
    - "Reason for {sku}: {reason=forklift went through it}."
    - "cycle count {goods} {counted} {unit}"
    - "Should be {expected}, (yeah|right)? Some got {reason=thrown out by mistake}."
  dispatch_order:
    - "Ship {qty} {unit} of {goods} to {customer}."
    - "{customer} door {dock} {cutoff}"
    - "whats left to go out"
    - "truck goes at {-cutoff}, no wait, {cutoff}"
    - "Hold {-customer} and load {customer} first."
    - "Can we get {sku/goods} out by {cutoff}?"
    - "{customer} have rung again and they're not happy, send their {goods}"
    - "(Pick|Pull) {qty} of {sku} from {source}."
    - "outbound {qty} {unit} dock {dock}"
    - "Which door is {customer} loading on?"
    - "please to send {goods*} before {cutoff}"
    - "Wrap the {unit} for {customer=that little shop in town}."
    - "{cutoff} collection, {goods}, (dont|do not) miss it"
    - "Stage {sku*} at door {dock}."
remarks:
  - "scanner battery's nearly flat"
  - "it's freezing in here"
  - "night shift left a right mess"
  - "I'm new, bear with me"
  - "who's nicked my knife"
  - "can't hear over the reversing beeper"

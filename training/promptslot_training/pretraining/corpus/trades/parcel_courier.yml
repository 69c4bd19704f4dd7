values:
  service: [next day, economy, express, same day, signed for, standard, overnight, tracked, priority, air freight,
    ground, two day, registered, surface mail, recorded, timed, saver, white glove]
  contents: [books, documents, clothes, a laptop, glassware, homemade pickles, car parts, toys, shoes, a guitar,
    medicines, wedding cards, a painting, samples, jewellery, batteries, sweets, a passport, crockery, seeds]
  pack: [box, envelope, tube, pallet, padded bag, crate, carton, suitcase, satchel, mailer, sack, drum]
  hideaway: [porch, shed, garage, recycling bin, greenhouse, mailroom, back door, meter cupboard, reception, carport,
    side gate, parcel locker, log store, security cabin, lobby, stairwell, conservatory, front desk, deck, coal bunker]
slots:
  origin:
    values: [city, country]
    names: [origin, "place:from", ship_from]
    questions: ["Where is it being sent from?", "Where does the journey start?", "Place of dispatch?"]
    continuations: ["It sets off from ___", "The origin is ___", "Shipping out of ___"]
    answers: ["it's leaving from {origin}"]
  destination:
    values: [city, country]
    names: [destination, "place:to", ship_to]
    questions: ["Where is it headed?", "To which town or country?", "Final destination?"]
    continuations: ["It's bound for ___", "The destination is ___", "It will end up in ___"]
    answers: ["over to {destination}"]
  weight:
    values: [weight]
    names: [weight, parcel_weight, mass]
    questions: ["How heavy is it?", "What do the scales say?", "Parcel weight?"]
    continuations: ["It weighs ___", "On the scales it's ___", "Chargeable weight: ___"]
    answers: ["just shy of {weight}"]
  service:
    values: [service]
    names: [service_level, shipping_speed, postage_class]
    questions: ["Which shipping service?", "How fast should it travel?", "What class of postage?"]
    continuations: ["It's going by our ___ service", "The service level is ___", "Postage class: ___"]
    answers: ["send it {service}"]
  contents:
    values: [contents]
    names: [contents, goods_description, whats_inside]
    questions: ["What's inside?", "What shall I declare to customs?", "Describe the goods."]
    continuations: ["The parcel contains ___", "Declared contents: ___", "Inside there's ___"]
    answers: ["only {contents*}"]
  pack:
    values: [pack]
    names: [package_type, packaging, container]
    questions: ["How is it packed?", "Box, envelope or other?", "What type of package?"]
    continuations: ["It's packed in a ___", "The package type is ___", "The outer container is a ___"]
    answers: ["in a sturdy {pack}"]
  sender:
    values: [person, company]
    names: [sender, shipper, consignor]
    questions: ["Who is sending it?", "Who's the shipper?", "Whose name goes on the return label?"]
    continuations: ["It was dispatched by ___", "The shipper is ___", "If undelivered, return to ___"]
    answers: ["it's coming from {sender}"]
  recipient:
    values: [person, company]
    names: [recipient, consignee, addressee]
    questions: ["Who is it addressed to?", "Who's the consignee?", "Who should receive it?"]
    continuations: ["It's addressed to ___", "The consignee is ___", "For the attention of ___"]
    answers: ["attn {recipient}"]
  tracking:
    values: [code, digits]
    names: [tracking_number, waybill, consignment_id]
    questions: ["What's the tracking number?", "Read me the digits under the barcode.", "Waybill number?"]
    continuations: ["Tracing consignment ___", "The tracking number is ___", "The barcode reads ___"]
    answers: ["card says {tracking}"]
  address:
    values: [street_address]
    names: [pickup_address, collect_from, collection_point]
    questions: ["Which address do we collect from?", "Where should the driver call?", "Pickup address?"]
    continuations: ["The driver will collect at ___", "The pickup address is ___", "It's waiting at ___"]
    answers: ["come to {address}"]
  date:
    values: [date]
    names: [visit_date, day, date]
    questions: ["Which day should the driver come?", "On what day will someone be in?", "Date for the visit?"]
    continuations: ["The driver will call on ___", "You're on the route for ___", "Visit date: ___"]
    answers: ["someone's in {date}"]
  hideaway:
    values: [hideaway]
    names: [safe_place, leave_at, drop_spot]
    questions: ["Where can we leave it if you're out?", "Do you have a safe place?", "Where should it be tucked away?"]
    continuations: ["If nobody answers we'll use the ___", "Your safe place is the ___", "It'll be left at the ___"]
    answers: ["the {hideaway} is dry"]
  phone:
    values: [phone]
    names: [phone, mobile, contact_number]
    questions: ["Which number can the driver ring?", "Your mobile?", "Where do we text updates?"]
    continuations: ["We'll text ___", "The driver will ring ___", "Contact phone: ___"]
    answers: ["call {phone}"]
  email:
    values: [email]
    names: [email, email_address, notify_email]
    questions: ["Which email gets the updates?", "Your e-mail address?", "What inbox shall we write to?"]
    continuations: ["We'll email ___", "Updates go to the inbox ___", "E-mail: ___"]
    answers: ["use {email}"]
intents:
  price_shipment:
    - "How much to send {weight} from {origin} to {destination}?"
    - "{origin} {destination} {weight} {service}"
    - "what are your rates"
    - "Price a {pack} of {contents} going to {destination}."
    - "to {-destination}, no wait, {destination}"
    - "don't need {-service}, {service} will do"
    - "daughter's homesick in {destination} so i'm posting {contents}"
    - "Can I (ship|mail|courier) {contents} out of {origin}?"
    - "to {destination} from {origin}, {service}"
    - "{weight} {pack} cost pls"
    - "what is charges for {destination}, i am in {origin}"
    - "It's {contents=a stuffed badger} and weighs about {weight}."
    - "Do you do {service} to {destination}?"
    - "quote {weight/service/pack}"
  book_collection:
    - "Please collect a {pack} from {address} on {date}."
    - "pickup {date} {address} {service}"
    - "can someone come and fetch a parcel"
    - "sender {sender}, going to {recipient}"
    - "come {-date}, no wait, {date}"
    - "it's not for {-recipient}, label it {recipient}"
    - "{sender} here, we've a {pack} ready for {recipient}"
    - "done my back in so can't get to the depot, i'm at {address}"
    - "Could a driver (swing by|call in) {date}?"
    - "{recipient} needs it from {sender}, {service}"
    - "kindly do the pickup of one {pack} {date}"
    - "Book {service} in the name of {sender}."
    - "grab it from {address=the unit behind the bakery}"
    - "{pack} for {recipient} {date}"
  track:
    - "Where has {tracking} got to?"
    - "{tracking}"
    - "my parcel's vanished"
    - "I'm expecting {contents} from {sender}."
    - "{-tracking}, no wait, {tracking}"
    - "not the one from {-sender}, the one from {sender}"
    - "Has {recipient} signed for it yet?"
    - "Send updates on {tracking} to {email/phone}."
    - "AWB {tracking} is showing no movement, please revert"
    - "waited in all day like a mug for {contents}"
    - "(Ping|Notify|Contact) me on {email/phone} when it's close."
    - "{sender} to {recipient} status"
    - "any news? {tracking} {email/phone}"
    - "Trace the {contents=spare keys} I sent to {recipient}."
  redeliver:
    - "Please try again on {date}."
    - "{tracking} {date} {hideaway}"
    - "got a sorry we missed you card"
    - "(Leave|Pop|Stick) it in the {hideaway}."
    - "the {-hideaway}, no wait, the {hideaway}"
    - "not in the {-hideaway} again, it got soaked! {hideaway}"
    - "i was literally in the shower, can he come back {date}"
    - "Can the driver ring {phone} first?"
    - "hide it {hideaway=behind the big flowerpot}"
    - "I'm away {-date}, so bring {tracking} {date}."
    - "nobody is at home, keep at {hideaway} and call {phone}"
    - "Is {date} possible for redelivery?"
    - "rebook {tracking/date}"
    - "If I'm out {date}, the {hideaway} is unlocked."
remarks: ["I've used a whole roll of tape", "the dog is all bark", "my printer's out of ink", "your hold music is awful",
  "the usual driver knows us", "I'd rather speak to a human"]

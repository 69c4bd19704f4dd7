values:
  reason: [too tight, it shrank, the zip broke, changed my mind, too short, it is see through, unwanted gift,
    the dye ran, a button is missing, arrived too late, looks nothing like the photo, seam has split, too itchy,
    ordered twice, stained, does not suit me, found it cheaper, bobbled straight away, smells odd, wrong item]
  fit: [slim, relaxed, oversized, petite, tailored, skinny, bootcut, high waisted, cropped, loose, athletic, boxy,
    maternity, straight leg, longline, fitted, baggy, flared, tapered, wide leg]
  print: [striped, floral, polka dot, tartan, plain, houndstooth, paisley, gingham, camo, leopard print, tie dye,
    checked, pinstripe, argyle, herringbone, ikat, colour block, Fair Isle, block printed, plaid]
  fabric: [linen, cotton, denim, merino, silk, corduroy, cashmere, velvet, fleece, satin, tweed, viscose, khadi,
    polyester, chiffon, suede, flannel, jersey, seersucker, faux leather]
  dept: [menswear, womenswear, kids, mens, ladies, girls, boys, baby, unisex, teens]
  job: [hem, shorten, take in, let out, lengthen, reline, taper, monogram, patch, darn, restitch, press]
slots:
  garment:
    values: [clothing]
    names: [garment, clothing_item, apparel]
    questions: ["Which piece of clothing?", "What garment is it?", "What are you looking to wear?"]
    continuations: ["The garment is ___", "The piece of clothing is a ___", "On the hanger is your ___"]
    answers: ["it's a {garment}"]
  colour:
    values: [colour]
    names: [colour, shade, color]
    questions: ["In what shade?", "Which colourway?", "What color do you like?"]
    continuations: ["The shade is ___", "You'd like the colour ___", "It's dyed ___"]
    answers: ["{colour} suits me"]
  fabric:
    values: [fabric]
    names: [fabric, cloth, textile]
    questions: ["Which fabric?", "What should it be made of?", "Any cloth you prefer?"]
    continuations: ["It's cut from ___", "The fabric is ___", "The cloth should be ___"]
    answers: ["pure {fabric}"]
  print:
    values: [print]
    names: [pattern, print, motif]
    questions: ["Which pattern?", "Any print on it?", "Stripes, checks or what?"]
    continuations: ["The pattern is ___", "It has a ___ design", "Print: ___"]
    answers: ["the {print} one"]
  fit:
    values: [fit]
    names: [fit, cut, silhouette]
    questions: ["What cut?", "How should it sit on you?", "Which silhouette?"]
    continuations: ["The cut is ___", "You like a ___ fit", "Its silhouette is ___"]
    answers: ["fairly {fit}"]
  brand:
    values: [brand]
    names: [label, designer, brand]
    questions: ["Which label?", "By what designer?", "Any brand in particular?"]
    continuations: ["The designer is ___", "It's from the label ___", "The brand on the tag is ___"]
    answers: ["it's by {brand}"]
  dept:
    values: [dept]
    names: [department, section, range]
    questions: ["Which department?", "Men's, women's or children's?", "What section of the store?"]
    continuations: ["The department is ___", "You'll find it in the ___ section", "I'll search the floor for ___"]
    answers: ["over in {dept}"]
  size:
    values: [size]
    names: ["size:wanted", needed_size, new_size]
    questions: ["What size do you need?", "Which size should we send?", "What size would fit?"]
    continuations: ["The size you need is ___", "We'll send out size ___", "You'd like to try size ___"]
    answers: ["usually a {size}"]
  had_size:
    values: [size]
    names: ["size:returned", bought_size, old_size]
    questions: ["What size did you buy?", "Which size is coming back?", "What size didn't fit?"]
    continuations: ["You're returning size ___", "The size you bought was ___", "The one that didn't fit is a ___"]
    answers: ["tag says {had_size}"]
  reason:
    values: [reason]
    names: [return_reason, reason, complaint]
    questions: ["Why is it coming back?", "What's the matter with it?", "Reason for the return?"]
    continuations: ["Reason given: ___", "You're sending it back because ___", "The trouble is ___"]
    answers: ["honestly, {reason}"]
  receipt:
    values: [code, digits]
    names: [receipt_number, order_id, purchase_ref]
    questions: ["What number is on the receipt?", "Order ID, please?", "Do you have the purchase reference?"]
    continuations: ["The receipt number is ___", "I've found purchase ___", "Order ID: ___"]
    answers: ["email says {receipt}"]
  job:
    values: [job]
    names: [alteration, tailoring_job, work]
    questions: ["What should the tailor do?", "Which alteration?", "How shall we alter it?"]
    continuations: ["Our tailor will ___ it", "The alteration is to ___", "You've asked us to ___ it"]
    answers: ["just {job} it"]
  ready:
    values: [date, weekday]
    names: [ready_by, due_date, needed_on]
    questions: ["When do you need it back?", "Ready by which day?", "What's your deadline?"]
    continuations: ["It'll be finished by ___", "You can collect it on ___", "Due date: ___"]
    answers: ["no later than {ready}"]
intents:
  find_garment:
    - "I'm looking for a {colour/fabric/print/brand} {garment} in size {size}."
    - "{dept} {fit} {fabric} {garment} {colour}"
    - "just browsing"
    - "Does it come in {colour/fabric/print/size}?"
    - "{garment} in {-colour}, no wait, {colour}"
    - "nothing in {-fabric}, makes me itch. {fabric} is ok"
    - "got an interview and nothing to wear, need a {fit} {garment}"
    - "any {brand} {garment} (in the sale|left|going cheap)"
    - "Show me {garment*} from {dept}."
    - "do u hav {print} {garment} sz {size}"
    - "want one {garment=kurta} in {colour=peacock blue}, {fabric} only"
    - "Where would I find {dept/brand/garment}?"
    - "{brand} {size} {colour}"
    - "I'd love {garment=that wrap dress} but {fit}."
  exchange:
    - "Please exchange this {had_size} for a {size}."
    - "{size} instead of {had_size}"
    - "can i swap this"
    - "bought the {garment} in {had_size}, wishful thinking, need {size}"
    - "{receipt} {had_size} to {size}"
    - "send a {-size}, no wait, {size}"
    - "same {garment} but {colour}, not {-colour}"
    - "Have you a {size}? I was given a {had_size}."
    - "you sent {had_size} when i (ordered|clicked|asked for) {size}"
    - "The {had_size} swamps me."
    - "Could I change it for the {fit/print/colour} version?"
    - "size {had_size} is not fitting, give {size}"
    - "go up to {size=34 long} from {had_size=32 regular}"
    - "Order {receipt}: I'd like the {garment} in {size}."
  refund:
    - "I'm returning the {garment}: {reason}."
    - "refund {receipt} {reason}"
    - "what's your returns policy"
    - "{reason} so i want my money back"
    - "receipt {-receipt}, no wait {receipt}"
    - "keeping the {-garment}, sending back the {garment}"
    - "Can I bring back a {brand/colour/fabric} {garment}?"
    - "wore it once and {reason=the sleeve came clean off}"
    - "{garment} size {had_size}, {reason}"
    - "(Print|Email) me a return label for {receipt}."
    - "my aunt means well but a {print} {garment}? no thanks"
    - "return reason is {reason}, bill no {receipt}"
    - "Do I get a full refund if {reason=the tags are missing}?"
    - "{garment*} all going back"
  alter:
    - "(Could|Can|Would) you {job} my {garment}?"
    - "{job} {garment} by {ready}"
    - "is there a tailor in store"
    - "How much to {job} a {fabric} {garment}?"
    - "need it for {-ready}, no wait {ready}"
    - "don't {-job} it, just {job} it"
    - "lost loads of weight so pls {job=take in} the {garment}"
    - "Will the {garment} be done by {ready}?"
    - "Please {job=replace the zip} before {ready}."
    - "do you work on {fabric/brand}"
    - "{receipt} {job} {ready}"
    - "i want that you {job} the {colour} {garment}"
    - "The {garment} on ticket {receipt} is for you to {job}."
    - "flying out so {ready} latest"
remarks: ["I hate trying things on", "the window display is gorgeous", "my wardrobe is bursting already",
  "those mirrors are so unkind", "one moment, finding the bag", "I have no sense of style"]

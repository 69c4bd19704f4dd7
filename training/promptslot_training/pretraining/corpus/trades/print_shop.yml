values:
  product: [flyers, business cards, posters, banners, leaflets, menus, stickers, postcards, brochures, letterheads, booklets,
    calendars, invitations, visiting cards, yard signs, bookmarks, raffle tickets, programmes, labels, pamphlets]
  finish: [matte, gloss, silk, uncoated, laminated, spot UV, embossed, soft touch, satin, foil, linen, pearlescent]
  format: [A4, A5, A3, A6, A1, letter, legal, tabloid, DL, 6x4, foolscap, 11x17, A0, half letter]
  binding: [spiral, comb, stapled, hardback, perfect bound, wire-o, saddle stitch, thermal, ring binder, softcover]
  pointer: [my, our, this, that, the last, the latest, the attached, the current, the previous, her, his, their]
slots:
  product:
    values: [product]
    names: [print_product, item_type, printed_matter]
    questions: ["What are we printing?", "Which kind of printed item?", "Product to be made"]
    continuations: ["We'll run off your ___", "The printed item is ___", "On the press: ___"]
    answers: ["(some|a batch of) {product}"]
  copies:
    values: [number, small_number]
    names: [copies, print_run, quantity]
    questions: ["How many copies?", "How big is the run?", "Number to print"]
    continuations: ["We'll print ___ copies", "The run is ___", "Copies: ___"]
    answers: ["{copies} (to start with|should do)"]
  format:
    values: [format]
    names: [paper_size, format, sheet_size]
    questions: ["Which paper size?", "What format of sheet?", "Standard sheet size"]
    continuations: ["The paper size is ___", "It goes on ___ sheets", "Format: ___"]
    answers: ["plain old {format}"]
  finish:
    values: [finish]
    names: [finish, coating, surface]
    questions: ["Which finish?", "How should the surface feel?", "Coating on the stock"]
    continuations: ["The finish will be ___", "Coating: ___", "We'll give it a ___ surface"]
    answers: ["{finish} looks smarter"]
  binding:
    values: [binding]
    names: [binding, bind_style, spine]
    questions: ["How shall we bind it?", "What should hold the pages together?", "Binding style"]
    continuations: ["The binding is ___", "For the spine we'll use ___", "Bound as: ___"]
    answers: ["go for {binding}"]
  file:
    values: [file_name]
    names: [file, artwork, document]
    questions: ["What's the file called?", "Which upload should I open?", "Name of the artwork file"]
    continuations: ["Opening the file ___", "The artwork is saved as ___", "Document: ___"]
    answers: ["i sent {file}"]
  first:
    values: [small_number]
    names: [first_page, "page:from", range_start]
    questions: ["Starting at which page?", "Where does the range begin?", "First page to print"]
    continuations: ["We begin at page ___", "The range opens on page ___", "From page: ___"]
    answers: ["from {first}", "{first} thru {last}"]
  last:
    values: [small_number, number]
    names: [last_page, "page:to", range_end]
    questions: ["Up to which page?", "Where does the range end?", "Last page to print"]
    continuations: ["We stop after page ___", "The range closes on page ___", "To page: ___"]
    answers: ["stop at {last}"]
  ink:
    values: [colour]
    names: [text_colour, "colour:foreground", ink]
    questions: ["What colour lettering?", "Which ink for the words?", "Colour of the type"]
    continuations: ["The letters will be ___", "Ink: ___", "The text is coloured ___"]
    answers: ["{ink} on {background}"]
  background:
    values: [colour]
    names: [background_colour, "colour:background", backdrop]
    questions: ["What colour behind the text?", "And the background?", "Colour of the backdrop"]
    continuations: ["The background will be ___", "Behind the words it's ___", "Backdrop: ___"]
    answers: ["on {background}"]
  wording:
    values: [message_text]
    names: [wording, headline, copy_text]
    questions: ["What should it say?", "Give me the exact wording.", "Text to be typeset"]
    continuations: ["It will read ___", "The headline is ___", "We'll typeset the words ___"]
    answers: ["it should say {wording}"]
  due:
    values: [date]
    names: [due_date, needed_by, deadline]
    questions: ["When do you need them?", "What's your deadline?", "Date required"]
    continuations: ["They'll be boxed up by ___", "The deadline is ___", "Needed by: ___"]
    answers: ["{due} at the latest"]
  which:
    values: [pointer]
    names: [order_pointer, which_order, whose]
    questions: ["Which order do you mean?", "Whose job, or which one?", "Word that points to the order"]
    continuations: ["You mean ___ order", "I'll look up ___ job", "We're talking about ___ batch"]
    answers: ["{which} (order|job)"]
intents:
  order_prints:
    - "I need {copies} {format} {product} by {due}."
    - "{product} {finish} {format} {copies}"
    - "can u do some printing for me"
    - "{-copies} {product}, no wait, {copies}"
    - "Not {-finish}, it shows fingerprints. Go with {finish}."
    - "How much (are|for) {copies} {finish} {product}?"
    - "opening a cafe, mad i know, and i need {product*}"
    - "Could you turn {file} into {product}?"
    - "want {copies} nos. {product}, delivery {due}"
    - "(Do|Can) {product} come in {format/finish}?"
    - "Run off {copies=a few hundred} {product=little cards for the tables}."
    - "rush job {product} {due}"
    - "Make them {format/finish}, please."
    - "{copies} of {file} in {format} (ta|cheers)"
  print_document:
    - "Print pages {first} to {last} of {file}."
    - "{file} {copies} copies {binding} {format}"
    - "my printer died, help"
    - "start at page {-first}, no wait, {first}"
    - "I'd like {binding} rather than {-binding}."
    - "Can you do {binding} on {format}?"
    - "thesis is finally done, i could cry, {copies} copies {binding}"
    - "pp {first}-{last} x{copies}"
    - "Stop at page {last}; the rest is (junk|references)."
    - "take xerox from page {first} till {last}, {copies} sets"
    - "Begin on page {first} of {file}."
    - "will {file} look ok in {format/binding}"
    - "Put it together with {binding=one of those plastic coils}."
    - "(Only|Just) up to {last}, starting from {first}."
  design_artwork:
    - "Design {product} with {ink} text on a {background} background."
    - "{product} bg {background} font {ink}"
    - "i have no artwork, can you make some"
    - "{-ink} letters, no wait, {ink}"
    - "Any backdrop but {-background}; try {background}."
    - "Would {ink} (show up|be readable) on {background}?"
    - "my nephew had a go and it's awful, just put {wording}"
    - "The {product} should read {wording}"
    - "Put {wording=Closing Down Everything Must Go} across the top in {ink}."
    - "{background} with {ink} writing"
    - "make behind {background} and the words {ink} please"
    - "Can you fit {wording=Under New Management} on the {product}?"
    - "(Change|Switch) the headline to {wording}"
    - "{ink} on {background} saying {wording}"
  chase_order:
    - "Are {which} {product} ready?"
    - "status {which} order"
    - "any news"
    - "need them {-due}, no wait, {due}"
    - "Never mind the {-product}, where are {which} {product}?"
    - "Will {which} job be (done|finished) by {due}?"
    - "boss is breathing down my neck about {which} {product}"
    - "Please bring {which} order forward to {due}."
    - "has {file} gone to press"
    - "{which} {product} are not yet received, promised {due}"
    - "Check on the {copies} {product}."
    - "eta on {which} batch (pls|mate)"
    - "Tell me when {which=my colleague's} {product} are dry."
    - "can i collect {product*} {due}"
remarks:
  - "it looked different on screen"
  - "I love the smell in your shop"
  - "what on earth is bleed?"
  - "spelling was never a strength"
  - "do students get money off?"
  - "the upload is crawling"

values:
  work: [logo design, consulting, boiler service, site survey, translation, web hosting, garden clearance, tutoring,
    wedding photography, labour, call out charge, proofreading, scaffolding hire, monthly retainer, plastering,
    catering, freight, window cleaning, voice over, tax advice]
  unit: [hours, days, sessions, pages, words, units, visits, licences, square metres, pallets, boxes, lessons, nights,
    seats, tonnes, hrs, loads, pcs, weeks, rolls]
  terms: [net 30, net 60, due on receipt, end of month, cash on delivery, half up front, net 15, payment in advance,
    fourteen days, 2/10 net 30, stage payments, net 90, on completion, seven days, letter of credit]
  doc: [invoice, quote, estimate, credit note, pro forma, receipt, statement, delivery note, debit note, bill,
    tax invoice, purchase order]
  tone: [polite, firm, friendly, stern, gentle, formal, blunt, apologetic, casual, sharp, brief, warm, serious,
    cheerful, tactful, frosty, professional, light, direct, courteous]
slots:
  client:
    values: [company, person]
    names: [client, bill_to, debtor]
    questions: ["Who is being billed?", "Which customer is it?", "Name of the party that owes?"]
    continuations: ["It's made out to ___", "The client is ___", "___ is the one being charged"]
    answers: ["(bill|it's to) {client}"]
  doc:
    values: [doc]
    names: [document_type, doc_kind, paperwork]
    questions: ["What kind of document?", "Is it an invoice or something else?", "Type of paperwork?"]
    continuations: ["The document type is ___", "I'll draw up a ___", "The heading will say ___"]
    answers: ["a {doc} for now"]
  work:
    values: [work]
    names: [line_item, description, service_billed]
    questions: ["What are you charging for?", "What work was done?", "Description of the line?"]
    continuations: ["The charge is for ___", "The line item reads ___", "You supplied ___"]
    answers: ["for {work*}"]
  quantity:
    values: [small_number, number]
    names: [qty, quantity, units_billed]
    questions: ["What quantity goes on the line?", "How many are you billing?", "Number of units?"]
    continuations: ["The quantity column shows ___", "You're billing ___ of those", "Qty: ___"]
    answers: ["{quantity} {unit}"]
  unit:
    values: [unit]
    names: [unit, uom, billed_by]
    questions: ["What unit do you bill in?", "Unit of measure?", "What is the quantity counted in?"]
    continuations: ["The work is measured in ___", "The billing unit is ___", "The quantity counts ___"]
    answers: ["i charge in {unit}"]
  rate:
    values: [money]
    names: [unit_price, rate, "price:each"]
    questions: ["What's the price of each?", "At what rate?", "Charge per unit?"]
    continuations: ["Each one is charged at ___", "The unit price is ___", "Your rate is ___"]
    answers: ["{rate} (each|a go)"]
  total:
    values: [money]
    names: [invoice_total, "amount:billed", gross]
    questions: ["What was the full amount billed?", "Invoice total?", "What does the whole bill come to?"]
    continuations: ["The grand total is ___", "In all you billed ___", "The invoice is worth ___"]
    answers: ["{total} all in"]
  paid:
    values: [money]
    names: [amount_received, "amount:paid", payment]
    questions: ["How much have they paid?", "What sum came in?", "Amount received so far?"]
    continuations: ["They have paid ___", "I'll record a payment of ___", "You received ___"]
    answers: ["they sent {paid}"]
  number:
    values: [code, digits]
    names: [invoice_number, document_no, invoice_ref]
    questions: ["What's the invoice number?", "Which reference is printed on it?", "Document number?"]
    continuations: ["This is about invoice number ___", "The document is numbered ___", "I've found reference ___"]
    answers: ["(no.|number) {number}"]
  terms:
    values: [terms]
    names: [payment_terms, terms, credit_terms]
    questions: ["On what payment terms?", "How long do they get to pay?", "Which credit terms apply?"]
    continuations: ["The terms are ___", "The footer will state terms of ___", "Credit conditions: ___"]
    answers: ["the usual, {terms}"]
  discount:
    values: [percent]
    names: [discount, "percent:off", rebate]
    questions: ["How big a discount?", "What percentage comes off?", "Rate of the reduction?"]
    continuations: ["I'll knock off ___", "The discount is ___", "They save ___"]
    answers: ["give them {discount} off"]
  tax_rate:
    values: [percent]
    names: [vat_rate, "percent:tax", gst]
    questions: ["What rate of tax?", "How much VAT goes on top?", "Applicable sales tax percentage?"]
    continuations: ["Tax is added at ___", "The VAT rate is ___", "The taxman's share is ___"]
    answers: ["plus {tax_rate} (VAT|GST)"]
  tone:
    values: [tone]
    names: [tone, wording_style, manner]
    questions: ["How should the reminder sound?", "What tone shall I take?", "Style of the wording?"]
    continuations: ["I'll keep the wording ___", "The tone will be ___", "They'll get a ___ nudge"]
    answers: ["{tone} but not {-tone}"]
  email:
    values: [email]
    names: [billing_email, email, send_to]
    questions: ["Which email gets it?", "What's their accounts e-mail?", "Address for the electronic copy?"]
    continuations: ["I'll email it to ___", "Their billing inbox is ___", "The e-mail goes to ___"]
    answers: ["try {email}"]
  method:
    values: [payment_method]
    names: [payment_method, paid_by, channel]
    questions: ["How did they pay?", "By what means did the money come?", "Method of settlement?"]
    continuations: ["They paid by ___", "The money came via ___", "Settlement method: ___"]
    answers: ["by {method}"]
intents:
  raise_document:
    - "(Raise|Draft) a {doc} to {client} for {quantity} {unit} of {work} at {rate}."
    - "{client} {work} {quantity} {unit} {rate} ea"
    - "time to get paid"
    - "{-quantity} {unit}, no wait, {quantity}"
    - "not a {-doc}, they want a {doc}"
    - "finally finished the {work} for {client}, never again, {total} all told"
    - "Can you do a {doc} on {terms} terms?"
    - "{quantity} x {rate} = {total}"
    - "Please generate {doc} in name of {client} towards {work}."
    - "charge {client} for {work=taking down the old shed}"
    - "new {doc} {client} {terms}"
    - "my rate's {rate} and I did {quantity} {unit}"
    - "I need a {doc} (covering|listing) {work*}."
    - "{total} flat for the {work}, {terms}"
  amend_document:
    - "Take {discount} off {number} and add {tax_rate} VAT."
    - "{number} gst {tax_rate} disc {discount}"
    - "I've made a mess of one, can I edit it"
    - "discount {-discount}, no wait, {discount}"
    - "Tax should be {tax_rate}, not {-tax_rate}."
    - "{client} sent us a lovely hamper so (give|let them have) {discount} off"
    - "Can {doc} {number} go on {terms}?"
    - "forgot the {tax_rate} sales tax on the {client} {doc}"
    - "(Remove|Delete) the {work} line from {number}."
    - "mates rates, less {discount}"
    - "{client} is insisting for {terms}"
    - "Is the {tax_rate} tax worked out before the {discount} reduction?"
    - "{doc} {number} {terms}"
    - "Make it {terms} with {discount} back for early payment."
  chase_payment:
    - "Send {client} a {tone} reminder about {number}."
    - "nudge {client/email}"
    - "who hasn't paid me yet"
    - "make it {-tone}, no wait, {tone}"
    - "leave {-client} be, chase {client}"
    - "{client} owes {total} and I just saw them posting beach photos"
    - "{number} overdue {email} {tone}"
    - "Could you word it {tone=nicely}? They're a good customer."
    - "Payment of {total} is pending from {client}, please follow up."
    - "{-email} bounces so (resend|forward) to {email}"
    - "has {client} even opened {number}"
    - "Write something {tone} to {email} about the {total}."
    - "gloves off, go after {client*}"
    - "(chase|dun) inv {number} {total}"
  record_payment:
    - "{client} paid {paid} of the {total} by {method}."
    - "{number} {paid} {method}"
    - "some money's come in"
    - "got {-paid}, no wait, {paid}"
    - "It came by {method}, not {-method}."
    - "miracles do happen, {client} coughed up {paid}"
    - "(Mark|Flag) {number} as settled."
    - "billed {total}, received {paid}, what's left?"
    - "{paid} recd against {number} thru {method}"
    - "Why did {client} send {paid} when we asked for {total}?"
    - "{client/number} is paid up"
    - "Allocate {paid=the whole deposit} to {client}."
    - "can i log a part payment on a {total} job"
    - "{method} from {client} (cleared|landed)"
remarks:
  - "admin is the worst bit of working for yourself"
  - "can my logo go at the top?"
  - "my bookkeeper usually does this"
  - "typing this from the van"
  - "business has picked up a bit"
  - "that looks tidy, thanks"

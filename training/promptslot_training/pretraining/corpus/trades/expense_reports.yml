values:
  category: [taxi, hotel, client dinner, airfare, parking, tolls, stationery, conference fee, train ticket, fuel,
    laundry, roaming, team lunch, visa fee, courier, car hire, printing, software licence, excess baggage, coffee]
  project: [Apollo, Northern rollout, Q3 roadshow, website rebuild, Blue Heron, general overheads, trade fair,
    graduate hiring, data centre move, Project Kestrel, annual audit, brand refresh, pilot plant, presales,
    Falcon II, board offsite, customer summit, field trials, safety training, ERP migration]
  verdict: [approve, reject, return, hold, sign off, decline, escalate, query, okay, bounce]
  unit: [miles, km, kilometres, mi, kms, kilometers]
slots:
  category:
    values: [category]
    names: [expense_type, category, spend_kind]
    questions: ["What was the expense for?", "Which category does it go under?", "Nature of the spend?"]
    continuations: ["I'll file it under ___", "The type of expense is ___", "You spent the money on ___"]
    answers: ["(it was|just) {category}"]
  amount:
    values: [money]
    names: [total, cost, receipt_amount]
    questions: ["What's the total on the receipt?", "How much did it come to?", "Sum to be reimbursed?"]
    continuations: ["The receipt totals ___", "We'll reimburse ___", "It cost ___"]
    answers: ["{amount} (with tip|inc VAT)"]
  vendor:
    values: [shop_name, company, venue_name]
    names: [vendor, supplier, merchant_name]
    questions: ["Who issued the receipt?", "Which business did you pay?", "Name of the vendor?"]
    continuations: ["The receipt is from ___", "The vendor was ___", "You bought it at ___"]
    answers: ["a place called {vendor}"]
  date:
    values: [past_date]
    names: [expense_date, incurred_on, day]
    questions: ["When was this?", "Date the cost was incurred?", "What day should I put on the line?"]
    continuations: ["The expense is dated ___", "It was incurred ___", "The day on the claim is ___"]
    answers: ["{date} i believe"]
  paid_with:
    values: [payment_method]
    names: [paid_with, tender, payment_method]
    questions: ["How did you pay?", "What did you settle it with?", "Means of payment?"]
    continuations: ["You paid using ___", "It was settled by ___", "Means of payment: ___"]
    answers: ["used {paid_with}"]
  origin:
    values: [city, airport, district]
    names: [trip_start, "place:from", origin]
    questions: ["Where did you set off from?", "Start of the journey?", "Where did the drive begin?"]
    continuations: ["You drove from ___", "The trip began in ___", "Starting point: ___"]
    answers: ["left from {origin}"]
  destination:
    values: [city, airport, district]
    names: [trip_end, "place:to", destination]
    questions: ["Where did you drive to?", "End of the journey?", "Where were you headed?"]
    continuations: ["You drove to ___", "The trip ended in ___", "Finishing point: ___"]
    answers: ["out to {destination}"]
  distance:
    values: [number, decimal]
    names: [distance, mileage, distance_figure]
    questions: ["How far was it?", "What distance are you claiming?", "What did the trip meter read?"]
    continuations: ["The distance figure is ___", "You covered ___", "The trip meter showed ___"]
    answers: ["{distance} {unit}"]
  unit:
    values: [unit]
    names: [distance_unit, unit, measure]
    questions: ["Miles or kilometres?", "In which unit is that?", "Unit of distance?"]
    continuations: ["Distance is measured in ___", "The unit is ___", "I'll apply the rate for ___"]
    answers: ["that's in {unit}"]
  old_project:
    values: [project]
    names: [current_project, "project:from", wrong_cost_centre]
    questions: ["Which project is it charged to now?", "Where was it wrongly booked?", "Budget to be relieved?"]
    continuations: ["I'll take it off ___", "It was first booked to ___", "The wrong project was ___"]
    answers: ["it's sitting under {old_project}"]
  new_project:
    values: [project]
    names: [correct_project, "project:to", new_cost_centre]
    questions: ["Which project should bear it?", "Where does it belong?", "Budget to be charged instead?"]
    continuations: ["I'll recharge it to ___", "It now sits with ___", "The right project is ___"]
    answers: ["should be {new_project}"]
  report:
    values: [code]
    names: [report_id, claim_ref, report_number]
    questions: ["Which report number?", "What's the ID of the claim?", "Reference of the expense report?"]
    continuations: ["Opening report ___", "The report ID is ___", "This is claim number ___"]
    answers: ["report {report}"]
  claimant:
    values: [person, first_name]
    names: [claimant, submitter, employee]
    questions: ["Whose expenses are they?", "Who submitted it?", "Name of the claimant?"]
    continuations: ["It was submitted by ___", "___ is waiting to be repaid", "The claimant is ___"]
    answers: ["the one from {claimant}"]
  verdict:
    values: [verdict]
    names: [decision, verdict, review_action]
    questions: ["What's your decision?", "What shall I do with the report?", "Outcome of the review?"]
    continuations: ["You've decided to ___ it", "The decision is ___", "I'll ___ the claim for you"]
    answers: ["{verdict} it"]
  comment:
    values: [message_text]
    names: [comment, reviewer_note, remark]
    questions: ["Any note for the claimant?", "What should the comment say?", "Text of the reviewer's note?"]
    continuations: ["Your note reads ___", "I'll attach the comment ___", "They will see the message ___"]
    answers: ["say {comment}", "write {comment=itemised bill needed}"]
intents:
  add_expense:
    - "(Expense|Log) {amount} for {category} at {vendor}."
    - "{category} {amount} {date} {paid_with}"
    - "got a wallet full of receipts to do"
    - "it came to {-amount}, no wait, {amount}"
    - "paid by {paid_with}, not {-paid_with}"
    - "Can I claim the {category} from {date}?"
    - "flight got cancelled, total nightmare, ended up dropping {amount} at {vendor}"
    - "Please reimburse {amount} towards {category} charges."
    - "{vendor} {amount}"
    - "lost the reciept for {vendor/category}, it was {date}"
    - "Add {category*} to report {report}."
    - "{amount} on {category=doughnuts for the night shift}, {paid_with}"
    - "{date} I have pay {vendor} with {paid_with}"
    - "(stick|chuck) {amount=twelve bucks} {category} on {report}"
  claim_mileage:
    - "I drove {distance} {unit} from {origin} to {destination} {date}."
    - "{origin} - {destination} {distance} {unit}"
    - "what's the rate for using my own car"
    - "got to {destination} {date}, (set off|started) in {origin}"
    - "{-distance}, no wait, {distance} {unit}"
    - "never made it to {-destination}, the meeting moved to {destination}"
    - "roadworks all the way out of {origin} so it ended up {distance} {unit}"
    - "Can you work out the distance to {destination} from {origin}?"
    - "mileage {date} {distance}"
    - "(Claim|Enter) a round trip to {destination=the client's factory}."
    - "odometer is in {unit} btw"
    - "Travelled ex {origin} up to {destination} by own vehicle, {distance} {unit}."
    - "{origin=home} to {destination=head office} {date}"
    - "Do the {distance} {unit} back from {origin} count?"
  recode:
    - "(Recode|Move) the {category} from {old_project} to {new_project}."
    - "{report} belongs to {new_project}"
    - "I picked the wrong cost centre"
    - "charge {-new_project}, no wait, {new_project}"
    - "leave the {-category}, only the {category} goes to {new_project}"
    - "Why is my {amount} showing under {old_project}?"
    - "{new_project} should pay for this rather than {old_project}"
    - "{old_project} is out of budget and the boss is twitchy, shift the {category*}"
    - "reclass {amount} {old_project} to {new_project}"
    - "Can {new_project} (absorb|pick up) the {amount} {category}?"
    - "by mistake I booked {report} in {old_project}"
    - "{category} off {old_project} onto {new_project} thx"
    - "Bill {new_project=the Henderson account} for everything in {report}."
    - "fat fingers, meant {new_project} and hit {old_project}"
  review_report:
    - "{verdict} {report}"
    - "Please {verdict} the claim from {claimant} with the note {comment}"
    - "anything waiting for me to look at?"
    - "{-verdict} it, no wait, {verdict} it"
    - "{verdict} the one from {claimant} but not the one from {-claimant}"
    - "{claimant} {report} {verdict}"
    - "tell {claimant} {comment=alcohol isn't covered}"
    - "boarding in a sec so just {verdict} whatever {claimant} sent"
    - "Can I {verdict} {report/claimant} from my phone?"
    - "{amount} for {category}? seriously? {verdict}"
    - "(Comment|Note) on {report}: {comment}"
    - "{verdict=Send back} the {category} line and say {comment=please split this by attendee}"
    - "What did {claimant} spend {amount} on?"
    - "I'm happy to {verdict} (all of|the batch for) {claimant*}."
remarks:
  - "I always leave these to the last minute"
  - "the ink has nearly faded"
  - "the old system was easier"
  - "still jet lagged, sorry"
  - "finance will hate me"
  - "does a screenshot count?"

values:
  peril: [burst pipe, break-in, kitchen fire, flood, hailstorm, lightning strike, power surge, rear-end collision,
    fallen tree, subsidence, vandalism, theft, roof leak, hit and run, gas explosion, sewage backup, landslide,
    mugging, cyclone, chimney fire]
  cover: [home, contents, motor, travel, renters, gadget, landlord, buildings, pet, marine, comprehensive, bicycle,
    third party, public liability, condo, caravan, two wheeler, flood only, shop, wedding]
  harm: [dented, soaked, smashed, scorched, cracked, ruined, scratched, warped, mouldy, shattered, crushed, stained,
    written off, torn, melted, buckled, fried, chipped, waterlogged, totaled]
  proof: [receipt, police report, photos, repair estimate, dashcam footage, valuation certificate, plumber's invoice,
    witness statement, FIR copy, bank statement, CCTV clip, warranty card, discharge summary, survey report,
    tow bill, proof of ownership, fire brigade report, video, logbook, signed declaration]
slots:
  peril:
    values: [peril]
    names: [cause_of_loss, peril, incident_type]
    questions: ["I'm sorry to hear that. What caused it?", "What kind of incident was it?", "Cause of the loss?"]
    continuations: ["The loss was caused by ___", "I'm logging the incident as ___", "The peril is ___"]
    answers: ["(we had a|it was a) {peril}"]
  cover:
    values: [cover]
    names: [policy_type, cover, line_of_insurance]
    questions: ["Which type of policy do you hold?", "What cover are you claiming under?", "Line of insurance?"]
    continuations: ["This falls under your ___ policy", "The type of cover is ___", "You hold ___ insurance"]
    answers: ["my {cover} policy"]
  item:
    values: [furniture, appliance, device, instrument]
    names: [damaged_item, property, belonging]
    questions: ["What was damaged?", "Which belongings are affected?", "What object are you claiming for?"]
    continuations: ["The damaged object is the ___", "You're claiming for your ___", "Property affected: ___"]
    answers: ["the {item*}", "only my {item=late mother's ring}"]
  harm:
    values: [harm]
    names: [condition, damage, state_of_item]
    questions: ["What state is it in now?", "How is it damaged?", "Describe its condition."]
    continuations: ["The item is now ___", "Its condition is ___", "The assessor will find it ___"]
    answers: ["(completely|a bit) {harm}"]
  room:
    values: [room]
    names: [room, area_of_home, location_in_property]
    questions: ["Which room was it in?", "Where in the house?", "What part of the home is affected?"]
    continuations: ["It happened in the ___", "The room affected is the ___", "We'll inspect the ___"]
    answers: ["(mostly|in) the {room}"]
  loss_date:
    values: [past_date]
    names: [date_of_loss, incident_date, "date:occurred"]
    questions: ["When did it happen?", "Date of the loss?", "On what day was the incident itself?"]
    continuations: ["The incident took place ___", "The date of loss is ___", "The damage occurred on ___"]
    answers: ["it happened {loss_date}"]
  filed_date:
    values: [past_date]
    names: [date_reported, filed_on, "date:notified"]
    questions: ["When did you tell us?", "On what day was the claim lodged?", "Date of notification?"]
    continuations: ["You notified us ___", "The claim was filed on ___", "We first heard of it ___"]
    answers: ["i rang it in {filed_date}"]
  claim_no:
    values: [code, digits]
    names: [claim_number, claim_id, case_ref]
    questions: ["What's the claim number?", "Which case is this about?", "Can you quote the claim reference?"]
    continuations: ["I've opened claim ___", "The case reference is ___", "Your claim is numbered ___"]
    answers: ["the letter has {claim_no} on it"]
  handler:
    values: [person, first_name]
    names: [adjuster, claim_handler, assessor]
    questions: ["Who is handling your case?", "Which adjuster did you speak to?", "Name of the assessor?"]
    continuations: ["Your handler is ___", "___ is assessing the claim", "I'll pass this to ___"]
    answers: ["someone called {handler}"]
  claimed:
    values: [money]
    names: [amount_claimed, "amount:requested", loss_value]
    questions: ["How much did you claim for?", "What do you say the loss is worth?", "Sum requested?"]
    continuations: ["You asked us for ___", "You value the loss at ___", "The sum claimed is ___"]
    answers: ["i put in for {claimed}"]
  offered:
    values: [money]
    names: [settlement_offer, "amount:offered", payout]
    questions: ["How much did we offer?", "What was the proposed settlement?", "Sum approved by the insurer?"]
    continuations: ["We offered you ___", "The settlement on the table is ___", "The insurer will pay only ___"]
    answers: ["a measly {offered}"]
  proof:
    values: [proof]
    names: [evidence, document_type, attachment]
    questions: ["What evidence are you sending?", "Which documents do you have?", "What are you attaching?"]
    continuations: ["I've added the ___ to your file", "The evidence supplied is ___", "Thanks for sending the ___"]
    answers: ["i (have|found) the {proof*}"]
  file:
    values: [file_name]
    names: [filename, upload_name, file]
    questions: ["What is the file called?", "Under what filename did you save it?", "Name of the upload?"]
    continuations: ["The file is named ___", "Upload complete for the filename ___", "It was saved as ___"]
    answers: ["saved as {file}"]
intents:
  report_loss:
    - "We had a {peril} {loss_date} and the {item} is {harm}."
    - "{harm} {item} {room} {peril}"
    - "something awful has happened and i need to claim"
    - "Does my {cover} (policy|insurance) pay out for a {peril}?"
    - "it was {-loss_date}, no wait, {loss_date}"
    - "the {-item} survived but the {item} is {harm}"
    - "got back from the in-laws to find the {room} {harm}, neighbour says {peril}"
    - "I wish to intimate a {cover} claim for {peril} dated {loss_date}."
    - "{peril=toddler with a hammer} vs {item}. guess who won"
    - "(Open|Start) a claim for the {item*}."
    - "my {item} is become {harm} because of {peril}"
    - "new claim {cover} {loss_date}"
    - "The {item=oak floor} in the {room} has been {harm} since {loss_date}."
    - "can i claim if {peril=a deer ran into me}"
  chase_claim:
    - "(Any news on|What's happening with) claim {claim_no}?"
    - "It happened {loss_date} and I reported it {filed_date}."
    - "has anybody even looked at it"
    - "{claim_no} {handler} update"
    - "claim {-claim_no}, no wait that's the policy, {claim_no}"
    - "I don't want {-handler} again, {handler} has the case now"
    - "lodged {filed_date} for the {peril} of {loss_date}, heard nothing"
    - "{handler} promised to ring and I've been sat by the phone like a lemon"
    - "Please check on my {peril} claim, submitted {filed_date}."
    - "status plz {claim_no}"
    - "Is {handler} still the (adjuster|surveyor) on {claim_no}?"
    - "told you {filed_date}, though the accident was {loss_date}"
    - "how long do {peril} claims normally take"
    - "Ask {handler} about the damage from {loss_date}."
  dispute_offer:
    - "I claimed {claimed} and you've offered {offered}."
    - "{offered}?? for a {item} worth {claimed}??"
    - "I want to appeal"
    - "{claim_no} asked {claimed} got {offered}"
    - "the offer was {-offered}, no wait, {offered}"
    - "The {-item} is settled and not in dispute; the {item} is."
    - "Why did {handler} (cut it|knock it down) to {offered}?"
    - "paid premiums all my life and {offered=peanuts} is what I get"
    - "Only {offered} sanctioned against bill of {claimed}, please review."
    - "(Reopen|Escalate) {claim_no}. I want the full {claimed}."
    - "u cant buy a {item} for {offered} mate"
    - "tell {handler} I'm holding out for {claimed}"
    - "Replacing the {item*} will cost me {claimed}."
    - "lowball on {claim_no}, {handler}, {offered}"
  send_evidence:
    - "(Here is|Attached is) the {proof} for claim {claim_no}."
    - "{file} {proof} {claim_no}"
    - "what paperwork do you need from me"
    - "uploading {proof/file} now"
    - "use {-file}, no wait that one's blurry, {file}"
    - "I haven't got the {-proof}, will the {proof} do?"
    - "{handler} asked for {proof*}"
    - "turned the loft upside down and finally found the {item} {proof}"
    - "PFA {proof}, named {file}"
    - "Did you (get|receive) my {file/proof}?"
    - "Add {file} to {claim_no} and let {handler} know."
    - "would a {proof=letter from the builder} count"
    - "{proof} of the {item} coming by post"
    - "{file} wont attach, too big"
remarks:
  - "nobody was hurt, thank goodness"
  - "will this put my premium up?"
  - "I'm still a bit shaken"
  - "never had to do this before"
  - "that hold music is dreadful"
  - "bear with me, someone's at the door"

values:
  stage: [prospect, qualified, discovery, demo booked, proposal, negotiation, closed won, closed lost, nurture,
    contacted, contract sent, trial, verbal yes]
  source: [trade show, LinkedIn, referral, cold call, webinar, website form, newsletter, podcast ad, partner, walk-in,
    Google Ads, word of mouth, live chat, conference, direct mail, Instagram, free trial signup, roadshow, meetup, radio]
  industry: [logistics, fintech, retail, healthcare, construction, hospitality, pharma, education, insurance, mining,
    agriculture, telecoms, real estate, automotive, publishing, aerospace, textiles, renewable energy, gaming, shipping]
  job: [CTO, head of procurement, office manager, founder, VP Sales, buyer, CFO, operations director, plant manager,
    managing director, IT lead, store owner, HR partner, CEO, chief engineer, practice manager, controller, proprietor,
    marketing lead, general counsel]
  heat: [hot, warm, cold, lukewarm, keen, promising, sceptical, dormant, eager, unresponsive]
  activity: [call, email, demo, meeting, voicemail, site visit, lunch, pitch, video chat, coffee]
slots:
  contact:
    values: [person, first_name]
    names: [contact, lead_name, "person:prospect"]
    questions: ["Who is the contact on their side?", "What's the lead's name?", "Person we are selling to"]
    continuations: ["The lead is called ___", "Our contact there is ___", "Buyer's name: ___"]
    answers: ["(someone called|it's) {contact}"]
  rep:
    values: [person, first_name]
    names: [sales_rep, account_owner, "person:owner"]
    questions: ["Which of our reps has it?", "Who owns the account?", "Salesperson in charge"]
    continuations: ["Our rep on it is ___", "___ gets the commission", "Account owner: ___"]
    answers: ["{rep} (is on it|has it)"]
  company:
    values: [company]
    names: [account, company, organisation]
    questions: ["Which company?", "What firm are they with?", "Account name"]
    continuations: ["The account is ___", "They work at ___", "Organisation: ___"]
    answers: ["(they're with|from) {company}"]
  job:
    values: [job]
    names: [job_title, position, designation]
    questions: ["What's their role?", "Which job title?", "Designation of the contact"]
    continuations: ["They hold the post of ___", "Job title: ___", "Their role is ___"]
    answers: ["(she's|he's) the {job}"]
  email:
    values: [email]
    names: [email, email_address, mail_id]
    questions: ["Do you have their email?", "Which address can we write to?", "E-mail of the lead"]
    continuations: ["We can write to ___", "Their email is ___", "Mail ID: ___"]
    answers: ["card says {email}"]
  phone:
    values: [phone]
    names: [phone, direct_line, mobile]
    questions: ["Got a phone number for them?", "What do we dial?", "Telephone of the lead"]
    continuations: ["We can ring ___", "Their direct line is ___", "Tel: ___"]
    answers: ["(try|it's) {phone}"]
  source:
    values: [source]
    names: [lead_source, origin, acquisition_channel]
    questions: ["How did they find us?", "Where did the lead come from?", "Acquisition channel"]
    continuations: ["They came in through ___", "Lead source: ___", "We acquired them via ___"]
    answers: ["(via|through) {source}"]
  industry:
    values: [industry]
    names: [industry, sector, vertical]
    questions: ["What line of business?", "Which sector?", "Vertical of the account"]
    continuations: ["They operate in ___", "The sector is ___", "Vertical: ___"]
    answers: ["{industry} mostly"]
  heat:
    values: [heat]
    names: [rating, interest_level, temperature]
    questions: ["How interested are they?", "How would you rate the lead?", "Level of interest"]
    continuations: ["The lead seems ___", "Interest rating: ___", "I'd describe them as ___"]
    answers: ["(pretty|fairly) {heat}"]
  value:
    values: [money]
    names: [deal_value, amount, opportunity_size]
    questions: ["What's the deal worth?", "How big is the opportunity?", "Expected contract value"]
    continuations: ["It's worth ___", "Deal size: ___", "We stand to bring in ___"]
    answers: ["(ballpark|north of) {value}"]
  old_stage:
    values: [stage]
    names: [previous_stage, "stage:from", old_phase]
    questions: ["Which stage was it at?", "Where in the funnel is it coming from?", "Stage before the update"]
    continuations: ["It is leaving the ___ stage", "Earlier it stood at ___", "Previous stage: ___"]
    answers: ["was at {old_stage}"]
  new_stage:
    values: [stage]
    names: [new_stage, "stage:to", next_phase]
    questions: ["Which stage has it reached?", "Where in the funnel does it go?", "Stage after the update"]
    continuations: ["It advances to ___", "The deal now stands at ___", "New stage: ___"]
    answers: ["bump it to {new_stage}"]
  activity:
    values: [activity]
    names: [activity_type, touchpoint, interaction]
    questions: ["What kind of contact?", "Which type of activity?", "Form of the interaction"]
    continuations: ["I'll log it as a ___", "The touchpoint is a ___", "Activity type: ___"]
    answers: ["a quick {activity}"]
  follow_up:
    values: [date]
    names: [follow_up_date, next_touch, chase_on]
    questions: ["When do we follow up?", "Which day should we chase?", "Date of the next touch"]
    continuations: ["We'll chase them ___", "Follow-up is due ___", "Next touch: ___"]
    answers: ["try again {follow_up}"]
intents:
  add_lead:
    - "(Add|Create a lead for) {contact}, {job} at {company}."
    - "{contact} {company} {email} {phone}"
    - "got a live one"
    - "name's {-contact}, no wait, {contact}"
    - "came via {source}, not {-source}"
    - "{heat} lead from {source}, reach them on {email/phone}"
    - "Can you save {contact} and give the lead to {rep}?"
    - "sat next to the {job} of {company} on a delayed flight, seemed {heat}"
    - "{rep} met {contact}, who's in {industry}"
    - "new (lead|entry) {contact/company/email/phone}"
    - "one enquiry has come from {company}, contact no. {phone}"
    - "Record {contact} as {job=acting deputy head of everything}."
    - "{industry} {job} {source} {heat}"
    - "(Is there room|Could we make a card) for {company}? Their address is {email}."
  update_deal:
    - "Move {company} from {old_stage} to {new_stage}."
    - "{company} {new_stage} {value}"
    - "they signed!!"
    - "worth {-value}, no wait, {value}"
    - "it's not {-new_stage} yet, only {new_stage}"
    - "(Hand|Give) the {company} deal to {rep}."
    - "Why is {company/contact} still in {old_stage}?"
    - "{contact} loved the biscuits apparently, so {new_stage} and {value}"
    - "{new_stage} now, (was|previously) {old_stage}"
    - "Raise the amount from {-value} to {value}."
    - "{rep} talked {contact} up to {value=forty grand}"
    - "pls updation of {company} as {new_stage}"
    - "Can everything {rep} has in {old_stage} go to {new_stage}?"
    - "(set|mark) {company/contact} {new_stage=waiting on legal}"
  log_activity:
    - "(Log|Record) a {activity} with {contact}."
    - "{activity} {company} chase {follow_up}"
    - "need to write up my notes"
    - "follow up {-follow_up}, no wait, {follow_up}"
    - "it was a {activity}, they refused a {-activity}"
    - "{rep} had a {activity} with {contact} of {company}."
    - "Could {rep} get back to {contact} {follow_up}?"
    - "parking was a nightmare but the {activity} went ok, {contact} is {heat}"
    - "(ping|nudge) {contact/company} {follow_up}"
    - "{contact} asked our {rep} to circle back {follow_up=after the budget is set}"
    - "Their {job} sounded {heat} during the {activity}."
    - "(had|did) {activity} w {company}, {heat} tbh"
    - "Next touch is {follow_up}, and {rep} takes it."
    - "I have done {activity} with {contact} sir"
  search_leads:
    - "(Show|Pull up) my {heat} leads in {industry}."
    - "{industry} {source} {heat}"
    - "who should i be chasing"
    - "leads owned by {-rep}, no wait, {rep}"
    - "{industry} accounts, nothing in {-industry}"
    - "Who do we know at {company}?"
    - "(look up|search) {contact/company/email/phone}"
    - "missed a ring from {phone} while at the gym, is it one of ours"
    - "Which of the deals {rep} runs are worth {value}?"
    - "every {job} we got from {source}"
    - "Is {rep} the one looking after {contact}?"
    - "(filter|list) by {industry/source/job}"
    - "give me list of {heat} parties under {rep}"
    - "Find anyone in {industry=artisan dog food}."
remarks:
  - "quota is killing me"
  - "I lost their business card"
  - "does my manager see this?"
  - "driving, bear with me"
  - "I hate data entry"
  - "fingers crossed"

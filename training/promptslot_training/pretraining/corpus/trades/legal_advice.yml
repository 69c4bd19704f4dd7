values:
  lawyer: [solicitor, barrister, attorney, notary, mediator, paralegal, advocate, conveyancer, arbitrator]
  matter: [divorce, eviction, unfair dismissal, probate, custody, defamation, immigration, personal injury, fraud,
    conveyancing, bankruptcy, copyright, redundancy, discrimination, adoption, negligence, boundary dispute,
    drink driving, harassment, unpaid wages]
  doc: [will, lease, NDA, prenup, power of attorney, affidavit, contract, deed, waiver, demand letter, codicil,
    settlement, tenancy agreement, privacy policy, licence, witness statement, promissory note, bill of sale,
    cease and desist, partnership agreement]
  action: [draft, review, witness, notarise, amend, cancel, explain, certify, renew, file, revoke, proofread]
slots:
  matter:
    values: [matter]
    names: [matter, area_of_law, case_type]
    questions: ["What's the case about?", "Which area of law?", "Nature of the matter?"]
    continuations: ["The case concerns ___", "Matter: ___", "You need counsel on ___"]
    answers: ["it's about {matter}"]
  claimant:
    values: [person, company]
    names: [claimant, plaintiff, "party:suing"]
    questions: ["Who brings the claim?", "Name of the plaintiff?", "Who is suing?"]
    continuations: ["The claim is brought by ___", "Plaintiff: ___", "___ is suing"]
    answers: ["filed by {claimant}"]
  defendant:
    values: [person, company]
    names: [defendant, respondent, "party:sued"]
    questions: ["Who is being sued?", "Against whom?", "Name of the defendant?"]
    continuations: ["The claim is against ___", "Respondent: ___", "___ must defend it"]
    answers: ["against {defendant}"]
  sum:
    values: [money]
    names: [damages, claim_value, sum_owed]
    questions: ["How much is claimed?", "What sum is in dispute?", "Value of the claim?"]
    continuations: ["The claim is worth ___", "Damages: ___", "The debt comes to ___"]
    answers: ["{sum} plus interest"]
  budget:
    values: [money]
    names: [fee_budget, max_fee, spend]
    questions: ["What can you spend on fees?", "Your budget?", "Top price for our work?"]
    continuations: ["Fees won't exceed ___", "Budget: ___", "You can afford ___"]
    answers: ["up to {budget}"]
  doc:
    values: [doc]
    names: [document, instrument, paperwork]
    questions: ["Which legal document?", "What paper is it?", "Type of instrument?"]
    continuations: ["The document is a ___", "Instrument: ___", "Bring along the ___"]
    answers: ["our {doc}"]
  action:
    values: [action]
    names: [action, task, service]
    questions: ["What should we do with it?", "Which service?", "Action required?"]
    continuations: ["You want us to ___ it", "Task: ___", "Our job is to ___"]
    answers: ["just {action} it"]
  lawyer:
    values: [lawyer]
    names: [lawyer_type, professional, adviser_kind]
    questions: ["What kind of adviser?", "Which sort of professional?", "Type of lawyer?"]
    continuations: ["We'll refer you to a ___", "Adviser type: ___", "You need a ___"]
    answers: ["a decent {lawyer}"]
  city:
    values: [city]
    names: [city, town, locality]
    questions: ["Which city?", "In what town?", "Nearest city?"]
    continuations: ["The city is ___", "Town: ___", "In the city of ___"]
    answers: ["near {city}"]
  state:
    values: [state]
    names: [state, province, state_law]
    questions: ["Which state?", "What state's law applies?", "State or province?"]
    continuations: ["The state is ___", "Province: ___", "Under the state law of ___"]
    answers: ["here in {state}"]
  country:
    values: [country]
    names: [country, nation, national_law]
    questions: ["Which country?", "What nation's law applies?", "Country concerned?"]
    continuations: ["The country is ___", "Nation: ___", "Under the national law of ___"]
    answers: ["back in {country}"]
intents:
  find_lawyer:
    - "Find a {matter} {lawyer} in {city/state/country}."
    - "{lawyer} {city} {state}"
    - "i need representing"
    - "in {-city}, no wait, {city}"
    - "a {lawyer}, not a {-lawyer}"
    - "Who handles {matter} for under {budget}?"
    - "long story, owed {sum}, can pay {budget}"
    - "Require good {lawyer} for {matter} case"
    - "anyone (around|covering) {city/state/country}"
    - "I can spend {budget} chasing {sum}."
    - "{matter} help {budget} max"
    - "Is there a {lawyer} in {city}, {country}?"
    - "(Recommend|Suggest) someone for {matter*}."
    - "need a {lawyer=legal aid clinic} asap"
  claim:
    - "{claimant} is suing {defendant} for {sum}."
    - "{claimant} v {defendant} {matter}"
    - "see them in court"
    - "{-sum}, no wait, {sum}"
    - "go after {defendant}, not {-defendant}"
    - "Can I sue {defendant} over {matter}?"
    - "{defendant} was served by {claimant}."
    - "thought we were mates but {defendant} owes me {sum}"
    - "{claimant} has put case on me"
    - "File against {defendant} on behalf of {claimant}."
    - "(small claim|lawsuit) {sum} {defendant}"
    - "Is {sum} worth pursuing?"
    - "{claimant} (wants|demands) {sum} from {defendant}"
    - "taking {defendant=my old landlord} to court"
  paperwork:
    - "Please {action} my {doc}."
    - "{doc} {action} {state}"
    - "got some papers here"
    - "the {-doc}, no wait, the {doc}"
    - "don't {-action} it, {action} it"
    - "Could a {lawyer} {action} this?"
    - "not getting any younger, time to {action} a {doc}"
    - "I am needing {doc*}"
    - "Can you {action} a {doc} for {budget}?"
    - "{action=look over} the {doc} (pls|for me)"
    - "{doc} template {state/country}"
    - "I'd like you to {action} and {action} it."
    - "(cheap|simple) {doc}, {budget} tops"
    - "{action} {doc=the thing my builder signed}"
  rights:
    - "What's the law on {matter} in {state/country}?"
    - "{matter} rights {state}"
    - "is that even legal"
    - "{-state}, no wait, {state}"
    - "it isn't {-matter}, it's {matter}"
    - "Is my {doc} (valid|binding) in {state/country}?"
    - "bloke at the pub says it counts as {matter}"
    - "In {country} how works {matter}"
    - "Outline the {matter} process."
    - "rules on {matter=recording a phone call}"
    - "Does {city/state/country} require a {doc}?"
    - "{city} {country} {matter} time limit"
    - "I signed a {doc} in {city}."
    - "(tell me|advice) about {matter/doc}"
remarks: ["I can't follow the jargon", "does this stay between us?", "it's the principle",
  "I've kept every message", "never been in trouble before", "am I being billed yet?"]

values:
  tax: [income tax, VAT, capital gains tax, corporation tax, GST, property tax, inheritance tax, sales tax, stamp duty,
    council tax, self employment tax, TDS, advance tax, gift tax, excise duty, road tax, estate tax, customs duty,
    dividend tax, professional tax]
  form: [W-2, SA100, Form 16, ITR-2, Schedule C, P60, 1099-NEC, W-9, P87, CT600, 1040-X, GSTR-3B, Form 26AS, SA302,
    W-8BEN, Schedule K-1, T1 General, residency certificate, IHT400, P11D]
  relief: [mileage, home office, charitable giving, student loan interest, childcare, union dues, uniform cleaning,
    pension contributions, medical bills, mortgage interest, tools, marriage allowance, moving costs, tuition fees,
    solar panels, house rent allowance, professional subscriptions, trading losses, depreciation, alimony]
  status: [single, married filing jointly, head of household, widowed, sole trader, non-resident, retired, divorced,
    self employed, married filing separately, resident, employed, civil partner, student, separated, NRI]
  excuse: [a hospital stay, redundancy, bereavement, a house fire, long covid, a postal strike, losing my main client,
    a computer crash, my accountant's mistake, a bad harvest, divorce proceedings, jury service, cash flow trouble,
    military deployment, a new baby, flooding, lost records, the portal being down, identity theft, surgery]
slots:
  tax:
    values: [tax]
    names: [tax_type, levy, tax_head]
    questions: ["Which tax is this about?", "What kind of tax do you owe?", "Head of tax concerned?"]
    continuations: ["The tax in question is ___", "This relates to your ___ bill", "Type of levy: ___"]
    answers: ["it's (about|for) {tax}"]
  year:
    values: [year]
    names: [tax_year, assessment_year, fiscal_year]
    questions: ["For which tax year?", "Year of assessment?", "What year does it cover?"]
    continuations: ["The tax year is ___", "I'll open your record for the year ___", "It covers fiscal ___"]
    answers: ["(for|the year) {year}", "{year=2023-24} i think"]
  form:
    values: [form]
    names: [form, form_number, document]
    questions: ["Which form do you need?", "What document should we issue?", "Title or number of the form?"]
    continuations: ["We will issue a ___", "The form requested is ___", "You can download the ___ here"]
    answers: ["(a blank|copy of my) {form}"]
  language:
    values: [language]
    names: [language, form_language, translation]
    questions: ["In what language?", "Which language do you read best?", "Language of the document?"]
    continuations: ["It will be printed in ___", "The language is ___", "We'll send the ___ translation"]
    answers: ["{language} if you have it"]
  address:
    values: [street_address]
    names: [postal_address, mailing_address, street_address]
    questions: ["Where should we post it?", "What is your mailing address?", "Street address for delivery?"]
    continuations: ["We'll post it to ___", "Your street address is ___", "The envelope goes to ___"]
    answers: ["i'm at {address}"]
  email:
    values: [email]
    names: [email, e_mail, email_address]
    questions: ["Which email should we use?", "Your e-mail address?", "What inbox should get the PDF?"]
    continuations: ["We'll email it to ___", "Your e-mail is ___", "The PDF goes to the inbox ___"]
    answers: ["use {email}"]
  taxpayer_id:
    values: [digits, code]
    names: [taxpayer_id, utr, tin]
    questions: ["What is your taxpayer number?", "Please state your tax ID.", "Which UTR or PAN is it under?"]
    continuations: ["Your tax ID is ___", "I've found taxpayer number ___", "The record is filed under ID ___"]
    answers: ["(mine is|it reads) {taxpayer_id}"]
  relief:
    values: [relief]
    names: [deduction, relief, write_off]
    questions: ["What do you want to deduct?", "Which relief are you claiming?", "Nature of the deduction?"]
    continuations: ["You are claiming relief for ___", "The deduction is for ___", "We'll write off your ___"]
    answers: ["my {relief*}"]
  occupation:
    values: [occupation]
    names: [occupation, profession, trade]
    questions: ["What do you do for a living?", "Occupation of the taxpayer?", "What line of work are you in?"]
    continuations: ["You work as a ___", "Occupation: ___", "I'll check the rules for the job of ___"]
    answers: ["i'm a {occupation}"]
  owed:
    values: [money]
    names: [balance_due, "amount:total", arrears]
    questions: ["How much do you owe in all?", "What is the total bill?", "Outstanding balance?"]
    continuations: ["Your total debt is ___", "The full bill comes to ___", "You are in arrears by ___"]
    answers: ["{owed} altogether"]
  instalment:
    values: [money]
    names: [instalment, "amount:each", affordable_payment]
    questions: ["How much can you pay each time?", "Size of each instalment?", "What could you manage per payment?"]
    continuations: ["Each instalment will be ___", "You'll pay it off at ___ a time", "Every payment is ___"]
    answers: ["i could stretch to {instalment}"]
  excuse:
    values: [excuse]
    names: [hardship_reason, excuse, grounds]
    questions: ["Why couldn't you pay on time?", "On what grounds?", "What caused the delay?"]
    continuations: ["You fell behind because of ___", "The grounds given are ___", "The delay was due to ___"]
    answers: ["(because of|down to) {excuse}"]
  old_status:
    values: [status]
    names: [previous_status, "status:old", status_on_file]
    questions: ["What status do we have on file?", "How did you file before?", "Former filing status?"]
    continuations: ["You used to be listed as ___", "The previous status was ___", "You are no longer ___"]
    answers: ["i was {old_status}"]
  new_status:
    values: [status]
    names: [new_status, "status:new", updated_status]
    questions: ["What is your status now?", "How will you file from here on?", "Updated filing status?"]
    continuations: ["You'll now be listed as ___", "The new status is ___", "From now on you count as ___"]
    answers: ["{new_status} these days"]
intents:
  request_form:
    - "Please send a {form} to {address/email}."
    - "{form} {year} {language}"
    - "no idea which form I need"
    - "Is the {form} (available|printed) in {language}?"
    - "for {-year}, no wait, {year}"
    - "you sent a {-form} but I asked for the {form}"
    - "the bank wants my {year} {form} and of course I shredded it"
    - "duplicate {form} reqd, PAN {taxpayer_id}"
    - "(mail|send) it to {email/address}, in {language}"
    - "Where do I download {form*}?"
    - "my father reads only {language}, he live at {address}"
    - "{taxpayer_id} {form} {email}"
    - "I need {form=the one for rental income} for {year=last year}."
    - "Don't use {-address}, I've left. Post the {form} to {address}."
  claim_relief:
    - "Can a {occupation} (deduct|write off) {relief}?"
    - "{relief} {year} {occupation}"
    - "am i missing out on any deductions"
    - "I'd like to set {relief*} against my {tax}."
    - "claiming {-relief}, no wait, {relief}"
    - "I'm not a {-occupation} any more, I'm a {occupation}, what can I claim"
    - "bloke at the pub reckons I get money back for {relief}"
    - "Backdate my {relief} claim to {year}."
    - "is {relief=my guard dog's food} deductible lol"
    - "(How much|What) {tax} rebate for {relief}?"
    - "Myself {occupation}, want exemption on {relief} for AY {year}."
    - "forgot {relief} on the {year} return oops"
    - "{tax} reliefs for a {occupation}"
    - "Add {relief} to record {taxpayer_id}, (please|thank you)."
  payment_plan:
    - "I owe {owed} in {tax} and can (manage|afford) {instalment} a month."
    - "{instalment} at a time toward the {owed}, ok?"
    - "I simply can't pay this"
    - "{tax} {year} {owed} instalments"
    - "put me down for {-instalment}, no wait, {instalment} each"
    - "The {-tax} is paid. It's the {tax} I'm behind on."
    - "Owing to {excuse}, I missed the {year} deadline."
    - "brown envelope says {owed} and what with {excuse} I haven't slept"
    - "Can a bill of {owed} be (spread out|split up)?"
    - "ref {taxpayer_id}, offering {instalment} per payment"
    - "late bc {excuse=my van got stolen}, need longer for the {tax}"
    - "Demand of {owed} received, kindly allow EMI of {instalment}."
    - "does {excuse} count as a reasonable excuse"
    - "Lower my repayments to {instalment} until the {owed} is cleared."
  change_status:
    - "Change me from {old_status} to {new_status}."
    - "{new_status} now, was {old_status}"
    - "my circumstances have changed"
    - "Why do you still (have|show) me as {old_status}?"
    - "make it {-new_status}, no wait, {new_status}"
    - "I won't be {-new_status} after all, so put {new_status}"
    - "big year for us, anyway I'm {new_status} as of {year}"
    - "{taxpayer_id} status to {new_status}"
    - "I ceased to be {old_status} in {year}."
    - "Can I file as {new_status} (rather than|instead of) {old_status}?"
    - "earlier I was {old_status} only, now {new_status}, pls update"
    - "take {old_status} off record {taxpayer_id}"
    - "(Register|List) me as {new_status} for {year}."
    - "old {old_status} new {new_status} yr {year}"
remarks:
  - "these letters frighten the life out of me"
  - "could you say that in plain words"
  - "am I going to be audited?"
  - "I keep it all in a shoebox"
  - "numbers were never my strong point"
  - "is there a human I can talk to"

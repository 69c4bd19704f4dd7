values:
  property: [flat, terraced house, bungalow, condo, semi, townhouse, cottage, duplex, maisonette, studio, farmhouse,
    barn conversion, new build, villa, 2BHK, penthouse, ranch, plot, houseboat, detached house]
  product: [fixed rate, tracker, interest only, offset, variable, buy to let, FHA, jumbo, ARM, repayment, floating rate,
    shared ownership, bridging, self build, VA, capped rate, discount, guarantor, green, equity release]
  lender: [Halifax, Nationwide, Wells Fargo, SBI, Barclays, Santander, Chase, NatWest, Rocket Mortgage, ICICI, HSBC,
    Yorkshire Building Society, Virgin Money, Westpac, Skipton, Navy Federal, TSB, Bank of Baroda, ING, Scotiabank]
  feature: [overpayments, payment holidays, free valuation, cashback, portability, no arrangement fee, free legals,
    rate lock, redraw facility, daily interest, no exit penalty, top up option, low closing costs, lump sum payments,
    online account, drawdown, escrow waiver, lodger permission, consent to let, biweekly payments]
  blemish: [CCJ, default, missed payment, bankruptcy, payday loan, IVA, foreclosure, low CIBIL score, maxed out card,
    debt management plan, thin credit file, repossession, tax lien, student debt, car finance, big overdraft,
    charge-off, rent arrears, bounced EMI, collection account]
slots:
  property:
    values: [property]
    names: [property_type, dwelling, home_kind]
    questions: ["What sort of home is it?", "Type of dwelling?", "What kind of place are you buying?"]
    continuations: ["The property is a ___", "The loan is secured on a ___", "Kind of dwelling: ___"]
    answers: ["a (little|run down) {property}"]
  price:
    values: [money]
    names: [purchase_price, "amount:price", property_value]
    questions: ["What's the asking price?", "How much does the home cost?", "Value of the property?"]
    continuations: ["The home is priced at ___", "You're buying it for ___", "The property is worth ___"]
    answers: ["it's on for {price}", "{price=320k} or near offer"]
  deposit:
    values: [money, percent]
    names: [deposit, down_payment, "amount:upfront"]
    questions: ["How much can you put down?", "Size of the deposit?", "What have you saved towards it?"]
    continuations: ["You're putting down ___", "Your deposit is ___", "Up front you pay ___"]
    answers: ["we've scraped together {deposit}"]
  city:
    values: [city]
    names: [property_city, town, city]
    questions: ["Which town is the home in?", "In what city are you buying?", "City of the property?"]
    continuations: ["The home is in the town of ___", "You're buying in the city of ___", "Town: ___"]
    answers: ["just outside {city}"]
  state:
    values: [state]
    names: [state, province, property_state]
    questions: ["Which state is the home in?", "In what state or province?", "State of the property?"]
    continuations: ["The home is in the state of ___", "I'll find lenders licensed in the state of ___", "State: ___"]
    answers: ["(we're in|somewhere in) {state}"]
  product:
    values: [product]
    names: [mortgage_type, loan_product, deal_kind]
    questions: ["What type of mortgage?", "Which kind of deal do you fancy?", "Loan product sought?"]
    continuations: ["I'll compare ___ mortgages", "The loan type is ___", "You're after a ___ deal"]
    answers: ["leaning towards {product}"]
  term:
    values: [small_number]
    names: [term_years, tenure, loan_length]
    questions: ["Over how many years?", "Length of the term in years?", "How many years should the deal run?"]
    continuations: ["It runs for ___ years", "The term in years is ___", "You'll be tied in for ___ years"]
    answers: ["{term} years", "{term=25} yrs", "the full {term=thirty}"]
  feature:
    values: [feature]
    names: [feature, perk, must_have]
    questions: ["Any features it must have?", "Which extras matter to you?", "Required loan options?"]
    continuations: ["The deal must come with ___", "Your must-have is ___", "I'll filter for the perk ___"]
    answers: ["{feature*} would be nice"]
  old_lender:
    values: [lender]
    names: [current_lender, "lender:from", existing_bank]
    questions: ["Who is your mortgage with now?", "Which lender are you leaving?", "Existing provider?"]
    continuations: ["At present you borrow from ___", "You're leaving ___", "We'll pay off the loan at ___"]
    answers: ["been with {old_lender} since we bought"]
  new_lender:
    values: [lender]
    names: [new_lender, "lender:to", target_bank]
    questions: ["Who would you like to move to?", "Which lender should take it over?", "Proposed provider?"]
    continuations: ["You're switching to ___", "I'll apply to ___", "The new loan comes from ___"]
    answers: ["let's go for {new_lender}"]
  old_rate:
    values: [percent]
    names: [current_rate, "rate:existing", paying_now]
    questions: ["What rate are you paying now?", "Existing interest rate?", "What are you being charged today?"]
    continuations: ["Right now you pay interest of ___", "The existing rate is ___", "You'd be giving up ___"]
    answers: ["stuck on {old_rate}"]
  new_rate:
    values: [percent]
    names: [offered_rate, "rate:new", target_rate]
    questions: ["What rate are you hoping for?", "Interest rate on the new deal?", "What have you been quoted?"]
    continuations: ["The new deal charges ___", "The quoted rate is ___", "After switching you'd pay ___"]
    answers: ["saw one at {new_rate}"]
  income:
    values: [money]
    names: [income, earnings, salary]
    questions: ["What do you earn?", "Gross income?", "How much does the household bring in?"]
    continuations: ["Your income is ___", "You earn ___", "I'll base it on earnings of ___"]
    answers: ["{income} before tax"]
  job:
    values: [occupation]
    names: [occupation, job, employment]
    questions: ["What's your job?", "Borrower's occupation?", "How do you earn your living?"]
    continuations: ["You're employed as a ___", "The borrower is a ___ by trade", "I know lenders who like a ___"]
    answers: ["{job}, self employed"]
  blemish:
    values: [blemish]
    names: [credit_issue, adverse_history, debt_problem]
    questions: ["Anything on your credit file?", "What adverse history is there?", "Any debts I should know about?"]
    continuations: ["Your credit file shows a ___", "I'll warn the lender about the ___", "Adverse item: ___"]
    answers: ["one old {blemish}"]
intents:
  buy_home:
    - "We've found a {property} in {city/state} for {price}."
    - "{property} {price} {deposit} down"
    - "first time buyer, totally clueless"
    - "Is {deposit} enough (deposit|to put down) on {price}?"
    - "they want {-price}, no wait, it dropped to {price}"
    - "we gave up on the {-property} and went for a {property}"
    - "nan left me {deposit}, bless her, and I'd love a {property}"
    - "Need home loan for {property} at {city} costing {price=85 lakhs}."
    - "{city} {state} {property} mortgage"
    - "offer accepted at {price=£289,950}!!! got {deposit=30 grand} saved"
    - "Do you arrange loans in {state/city}?"
    - "(Work out|Run) the numbers for {price} less {deposit} up front."
    - "will anyone lend on a {property=converted chapel}"
    - "we have {deposit}, the {property} cost {price}, is possible?"
  compare_deals:
    - "Show me {term} year {product} deals with {feature}."
    - "{product} {term}yr {feature}"
    - "what's out there at the moment"
    - "over {-term} years, no wait, {term}"
    - "Anything but {-product}. Maybe {product}?"
    - "my brother in law won't shut up about {product}, is it any good"
    - "Which lenders (allow|offer) {feature*}?"
    - "{product} with {deposit} down"
    - "tenure {term=20} years, {product} preferred"
    - "don't care about {-feature} as long as there's {feature}"
    - "(Compare|Price up) {product*} for me."
    - "best {product/feature} mortgages"
    - "I want to be done in {term=fifteen} years and have {deposit} to start."
    - "need {feature=the option to pay it off early}"
  remortgage:
    - "I want to move from {old_lender} to {new_lender}."
    - "{old_lender} {old_rate} need better"
    - "my deal is about to run out"
    - "{new_lender} is offering {new_rate} and I'm on {old_rate}"
    - "apply to {-new_lender}, no wait, {new_lender}"
    - "I won't go near {-new_lender}; try {new_lender}."
    - "{old_lender} wrote to say it's now {old_rate}, nearly choked on my toast"
    - "Is it worth (refinancing|switching) at {new_rate} from {old_rate}?"
    - "Balance transfer to {new_lender} required, loan is running with {old_lender}."
    - "refi {old_rate} to {new_rate} {term} yrs"
    - "get me out of {old_lender}"
    - "Can {new_lender} beat the {old_rate} I pay {old_lender}?"
    - "(Lock in|Grab) the {new_rate} at {new_lender} for {term} years."
    - "anything near {new_rate} and I'll jump ship"
  affordability:
    - "I'm a {job} (on|earning) {income}. What could I borrow?"
    - "{job} {income} {blemish}"
    - "would anyone even lend to me"
    - "I make {-income}, no wait, {income} since the raise"
    - "never had a {-blemish}, only a {blemish}"
    - "was young and daft and ended up with a {blemish}, does it matter"
    - "Can {income} a year get me a {price} house?"
    - "Please check my eligibility with {blemish*} on file."
    - "I am working as {job}, in-hand {income}."
    - "do banks (like|accept) a {job} with a {blemish}"
    - "between us we pull in {income=about 70k}"
    - "place is {price}, wages {income}, savings {deposit}"
    - "Get me (pre-approved|an agreement in principle) on a salary of {income}."
    - "would {deposit} down make up for {blemish=an unpaid phone bill}"
remarks:
  - "so sick of renting"
  - "all this jargon makes my head spin"
  - "do you charge for advice?"
  - "I'll have to run it past my other half"
  - "the estate agent keeps ringing"
  - "it's got the loveliest garden"

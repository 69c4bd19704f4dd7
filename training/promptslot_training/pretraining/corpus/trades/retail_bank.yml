values:
  account: [checking, savings, joint, cash ISA, rainy day fund, student, business, holiday pot, money market,
    fixed deposit, salary, easy access saver, bills, offset, junior saver, NRE, everyday, emergency fund,
    recurring deposit, high yield savings]
  card: [debit, credit, prepaid, platinum, travel, virtual, gold, cashback, ATM, Visa, Mastercard, RuPay, corporate,
    contactless, air miles, secured, charge, rewards, Maestro, supplementary]
  mishap: [lost, stolen, swallowed, snapped in half, cloned, expired, cracked, skimmed, misplaced, nicked, bent,
    demagnetised, chewed up, melted, hacked, left on the bus, missing, scratched, compromised, pickpocketed]
  movement: [direct debits, standing orders, refunds, withdrawals, deposits, fees, cheques, interest payments,
    wire transfers, cashback, card purchases, overdraft charges, credits, debits, reversals, pending items,
    autopays, UPI payments, bounced checks, subscriptions]
  whose: [my, our, my wife's, his, her, their, my son's, the company's, dad's, my partner's]
slots:
  from_account:
    values: [account]
    names: [source_account, "account:from", debit_account]
    questions: ["Which account should the money leave?", "Where shall I take it from?", "Account to be debited?"]
    continuations: ["The money comes out of ___", "I'll debit the ___ account", "Funds are drawn from ___"]
    answers: ["(take it from|out of) {from_account}", "leave {-from_account} alone, use {from_account}"]
  to_account:
    values: [account]
    names: [target_account, "account:to", credit_account]
    questions: ["Which account should receive it?", "And where is it going?", "Account to be credited?"]
    continuations: ["The money lands in ___", "Your ___ account gets topped up", "Funds are paid into ___"]
    answers: ["(stick it in|into) {to_account}", "{to_account}, from {from_account}"]
  amount:
    values: [money]
    names: [amount, sum, transfer_value]
    questions: ["How much are we moving?", "What sum should be sent?", "Value of the payment?"]
    continuations: ["I'm sending a total of ___", "The sum to move is ___", "This payment is worth ___"]
    answers: ["{amount} should cover it", "let's do {amount}"]
  payee:
    values: [person, company, first_name]
    names: [payee, beneficiary, pay_to]
    questions: ["Who are you paying?", "Name of the beneficiary?", "Who should get this regular payment?"]
    continuations: ["The order is payable to ___", "___ will be paid", "I've added the payee ___"]
    answers: ["it goes to {payee}", "the name on their account is {payee}"]
  frequency:
    values: [frequency]
    names: [frequency, repeat, interval]
    questions: ["How often should it go out?", "At what interval?", "How regularly do you pay them?"]
    continuations: ["The payment repeats ___", "It recurs ___", "Repeat interval: ___"]
    answers: ["{frequency} until i say stop"]
  date:
    values: [date]
    names: [payment_date, value_date, when]
    questions: ["On which day should it go?", "When is the first payment due?", "Date of execution?"]
    continuations: ["It is scheduled for ___", "The payment date is ___", "The first one leaves on ___"]
    answers: ["(starting|send it) {date}"]
  reference:
    values: [code]
    names: [reference, memo, narration]
    questions: ["What reference should they see?", "Any memo for the payment?", "What shall I label it?"]
    continuations: ["Their statement will show the note ___", "The memo reads ___", "Payment reference: ___"]
    answers: ["put {reference}", "just write {reference=flat 4 rent}"]
  card:
    values: [card]
    names: [card_type, card, card_product]
    questions: ["What kind of card is it?", "Which of the cards do you mean?", "Type of card affected?"]
    continuations: ["I'm freezing the ___ card", "The card type is ___", "A new ___ card is on its way"]
    answers: ["the {card} one", "{card*}"]
  mishap:
    values: [mishap]
    names: [block_reason, incident, card_problem]
    questions: ["What happened to the card?", "Why does it need blocking?", "Reason for the replacement?"]
    continuations: ["The card is reported as ___", "I'm cancelling it because it was ___", "Cause of the block: ___"]
    answers: ["(it got|pretty sure it was) {mishap}"]
  holder:
    values: [whose]
    names: [owner, whose, cardholder]
    questions: ["Whose card is it?", "Who does the card belong to?", "Is it yours or someone else's?"]
    continuations: ["The card belongs to ___", "As for the owner, it is ___ card", "Held by: ___"]
    answers: ["it's {holder} card"]
  movement:
    values: [movement]
    names: [transaction_type, entry_kind, activity]
    questions: ["What sort of transactions?", "Which kind of entries shall I list?", "What activity are you after?"]
    continuations: ["I'll list only the ___", "The kind of transaction is ___", "Here are your ___"]
    answers: ["only {movement*}"]
  min_amount:
    values: [money]
    names: [min_amount, "amount:min", above]
    questions: ["Above what amount?", "What's the smallest sum to show?", "Lower bound of the search?"]
    continuations: ["Showing entries larger than ___", "The minimum is ___", "I'll hide anything below ___"]
    answers: ["{min_amount} and up"]
  max_amount:
    values: [money]
    names: [max_amount, "amount:max", below]
    questions: ["Up to what amount?", "What's the largest sum to show?", "Upper bound of the search?"]
    continuations: ["Showing entries smaller than ___", "The maximum is ___", "I'll hide anything above ___"]
    answers: ["{max_amount} tops"]
  merchant:
    values: [shop_name, brand, company]
    names: [merchant, retailer, vendor]
    questions: ["Which merchant?", "Where was the money spent?", "What shop should I look for?"]
    continuations: ["The retailer is ___", "You spent it at ___", "Filtering on the merchant ___"]
    answers: ["it shows up as {merchant}"]
intents:
  move_money:
    - "(Shift|Sweep|Pop) {amount} from {from_account} into {to_account}."
    - "top up {to_account} with {amount} out of my {from_account} account"
    - "{amount} {from_account} > {to_account}"
    - "need to shuffle some money about"
    - "{to_account} is about to go overdrawn, (raid|borrow from) {from_account}"
    - "send {-amount}, no wait {amount}, over to {to_account}"
    - "Don't touch the {-from_account} account. Take it from {from_account}."
    - "Kindly credit my {to_account} a/c and debit {from_account} a/c for {amount} {date}."
    - "can {amount=whatever is left} go in {to_account} {date}?"
    - "car failed its test again so (im|I am) pulling {amount} out of {from_account}"
    - "trnsfr {amount=fifty quid} 2 {to_account}"
    - "Please empty {from_account} {date}; {to_account} pays a better rate."
    - "i want that {to_account} receive {amount=half the balance}"
    - "(xfer|move) {date} {amount}"
  standing_order:
    - "Pay {payee} {amount} {frequency}, (beginning|first one) {date}."
    - "{payee} {amount} {frequency} ref {reference}"
    - "how do standing orders work here"
    - "set up autopay to {payee} and mark it {reference=piano lessons}"
    - "{frequency} to {-payee}, sorry wrong person, to {payee}"
    - "not {-frequency}, that's no good for me. {frequency} (please|thx)"
    - "{payee} keeps moaning that I forget so just send {amount} automatically"
    - "Could {amount} go from {from_account} to {payee} {frequency}?"
    - "standing instruction required in favour of {payee} w.e.f. {date}"
    - "they said quote {reference} or it (won't be matched|bounces)"
    - "recurring pmt, memo {reference=Ollie pocket money}, {amount}"
    - "from {date} I owe {payee=Oakfield Tennis Club} {amount=a tenner} {frequency}"
    - "(use|debit) {from_account} for the regular payment to {payee}"
    - "I like to give {payee} money {frequency}, is possible?"
  block_card:
    - "{holder=My} {card} card (was|has been|got) {mishap}."
    - "freeze {holder} {card} card (now|asap)"
    - "{card} card {mishap}"
    - "help, card emergency!!"
    - "block the {-card} card, no wait, the {card} card"
    - "it isn't {-mishap}, just {mishap}"
    - "we'd only just sat down to eat when we noticed {holder} card was {mishap}"
    - "Can you stop the {card*} cards in one go?"
    - "the machine outside {mishap=ate} {holder} card"
    - "Please hotlist {holder} {card} card, it is {mishap} sir."
    - "{mishap} card, what do i do"
    - "keep the {-card} working but (kill|cancel) the {card}"
    - "replacment for {holder} {mishap} {card} card pls"
    - "Does it cost anything to reissue a card that {mishap=went through the wash}?"
  search_statement:
    - "(List|Pull up) {movement} between {min_amount} and {max_amount}."
    - "anything at {merchant} over {min_amount}?"
    - "{merchant} {movement} <{max_amount}"
    - "where has it all gone"
    - "show {-movement}, no wait I mean {movement}"
    - "everything except {-merchant} (that's under|below) {max_amount}"
    - "My accountant wants all {movement*} of {min_amount} or more."
    - "it was less than {max_amount} but definitely more than {min_amount}"
    - "have {merchant} charged me twice"
    - "stmt filter {min_amount} to {max_amount}"
    - "I keep seeing odd little {movement} from {merchant}, never above {max_amount}"
    - "(How many|Were there any) {movement}?"
    - "what do I blow at {merchant*}"
    - "Ignore anything smaller than {min_amount} and find the {merchant} {movement}."
remarks:
  - "the app logged me out twice"
  - "shame they shut the high street branch"
  - "is this chat secure?"
  - "one sec, need the reading glasses"
  - "been banking with you lot forever"
  - "I never get those text codes"

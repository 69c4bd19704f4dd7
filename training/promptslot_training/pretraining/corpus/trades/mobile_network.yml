values:
  plan: [Unlimited Max, Basic Saver, Family Share, pay as you go, Flex Lite, Student Plus, Go Big, Essentials, SIM only,
    Business Pro, Talk and Text, Data Booster, Smart Value, Freedom, Senior Choice, Infinity, Starter, Red Extra,
    Truly Unlimited, Everyday]
  carrier: [Vodafone, O2, EE, Verizon, T-Mobile, Airtel, Jio, giffgaff, Orange, Telstra, Optus, Rogers, BSNL, MTN,
    Mint Mobile, Lebara, Cricket, Movistar, Safaricom, Tesco Mobile]
  feature: [voicemail, mobile data, wifi calling, texts, hotspot, 5G, 4G, outgoing calls, incoming calls, caller ID,
    picture messages, call forwarding, VoLTE, tethering, SMS, call waiting, video calls, internet, signal, eSIM]
  whose: [my, our, my son's, my wife's, her, his, this, dad's, my daughter's, their]
slots:
  number:
    values: [phone]
    names: [msisdn, mobile_number, line]
    questions: ["Which mobile number?", "What's the number of the line?", "Phone number concerned"]
    continuations: ["The line is ___", "Applying that to mobile number ___", "Subscriber number: ___"]
    answers: ["(it's|the number's) {number}"]
  whose:
    values: [whose]
    names: [line_owner, whose, possessive]
    questions: ["Whose phone is it?", "Whose line do you mean?", "Word saying who the SIM belongs to"]
    continuations: ["It is for ___ phone", "You mean ___ line", "The SIM is ___ one"]
    answers: ["{whose} (phone|line)"]
  credit:
    values: [money]
    names: [top_up_amount, credit, recharge_value]
    questions: ["How much credit?", "What sum shall I load?", "Value of the recharge"]
    continuations: ["Topping up by ___", "You'll be charged ___", "Credit added: ___"]
    answers: ["{credit} (will do|for now)"]
  data:
    values: [data_size]
    names: [data_allowance, gigabytes, data_amount]
    questions: ["How much data?", "What allowance do you need?", "Size of the data bundle"]
    continuations: ["You get ___ of data", "The allowance is ___", "Data bundle: ___"]
    answers: ["(at least|maybe) {data}"]
  payment:
    values: [payment_method]
    names: [payment_method, pay_with, tender]
    questions: ["How are you paying?", "What shall I charge it to?", "Means of payment"]
    continuations: ["You're paying by ___", "Payment is taken via ___", "Method of payment: ___"]
    answers: ["(use|by) {payment}"]
  old_plan:
    values: [plan]
    names: [current_plan, "tariff:old", existing_package]
    questions: ["What tariff are you on now?", "Which plan are you giving up?", "Existing package"]
    continuations: ["At present you have ___", "Your old tariff was ___", "We'll end your ___ plan"]
    answers: ["been on {old_plan} forever"]
  new_plan:
    values: [plan]
    names: [new_plan, "tariff:new", wanted_package]
    questions: ["Which plan would you like?", "What tariff are you switching to?", "Package wanted"]
    continuations: ["From your next bill you're on ___", "The new tariff is ___", "Welcome to the ___ plan"]
    answers: ["{new_plan} (sounds good|please)"]
  carrier:
    values: [carrier]
    names: [previous_carrier, donor_network, operator]
    questions: ["Which network are you leaving?", "Who is your provider at the moment?", "Operator to port from"]
    continuations: ["We'll port you over from ___", "Your previous operator is ___", "Donor network: ___"]
    answers: ["i'm with {carrier}"]
  country:
    values: [country]
    names: [country, roaming_country, nation]
    questions: ["In what country will you use it?", "Which country is that?", "Country of use"]
    continuations: ["The country is ___", "Checking partner networks in the country of ___", "Nation: ___"]
    answers: ["(off to|in) {country}"]
  city:
    values: [city]
    names: [city, town, locality]
    questions: ["Which town or city?", "What city will the phone be in?", "Name of the town"]
    continuations: ["Checking masts in the city of ___", "The town is ___", "City: ___"]
    answers: ["(around|just outside) {city}"]
  stay:
    values: [duration]
    names: [trip_length, validity, duration]
    questions: ["How long are you away?", "How long should the pass last?", "Length of the trip"]
    continuations: ["The pass is valid for ___", "You'll be abroad for ___", "Validity: ___"]
    answers: ["(about|only) {stay}"]
  feature:
    values: [feature]
    names: [feature, network_service, function]
    questions: ["Which service do you mean?", "What feature is affected?", "Network function concerned"]
    continuations: ["I'll check your ___", "The feature is ___", "Service concerned: ___"]
    answers: ["{feature*}, everything else is ok"]
intents:
  top_up:
    - "Please put {credit} on {whose} phone."
    - "{number} {credit} {payment}"
    - "out of credit again"
    - "add {-credit}, no wait, {credit}"
    - "top up with {payment}, not {-payment}"
    - "(Can I buy|Could I add) {data/credit} for {number}?"
    - "do one recharge of {credit} on {whose} number"
    - "those dance videos ate the lot, (bung|stick) {data} on {whose} sim"
    - "Does {credit} get me {data}?"
    - "(topup|top-up) {credit/data/number}"
    - "Charge {payment} for an extra {data}."
    - "load {credit=a tenner} (mate|cheers)"
    - "I would like to refill {whose} line, {number}, using {payment}."
    - "{whose} balance is finish, send {credit}"
  change_plan:
    - "(Switch|Move) me from {old_plan} to {new_plan}."
    - "{new_plan} {data} {number}"
    - "i'm paying way too much"
    - "I'll take {-new_plan}, no wait, {new_plan}"
    - "not interested in {-new_plan}, just give me {data}"
    - "Would {new_plan} be cheaper than {whose} {old_plan}?"
    - "I'm leaving {carrier} and want to keep {number}."
    - "{old_plan} was fine before the kids got tablets but now we need {data}"
    - "(port|bring) {whose} number from {carrier} onto {new_plan}"
    - "(ditch|bin) {old_plan/carrier}"
    - "Put {whose} line on {new_plan=the one from the advert}."
    - "myself {carrier} customer, wanting {new_plan}"
    - "{new_plan} in place of {old_plan} (thx|ta)"
    - "Can I come off {old_plan} early?"
  roaming:
    - "I am travelling to {country/city} for {stay}."
    - "{country} {stay} {data}"
    - "what does roaming cost"
    - "pass for {-country}, no wait, {country}"
    - "we skipped {-city}, only need it in {city}"
    - "Will {whose} phone work in {city/country}?"
    - "(Enable|Activate) roaming on {number} for {stay}."
    - "cousin's getting married in {city}, {country}, huge do, need {data}"
    - "(is|r) {feature} included in {country}"
    - "{stay} in {city/country}, (best|any) bundle?"
    - "Add a {data} travel pack to {whose} line."
    - "just landed {city} how i use {feature}"
    - "Extend it by {stay=a long weekend}, please."
    - "(going|hopping) round {country*}"
  report_outage:
    - "I have no {feature} in {city/country}."
    - "{feature} down {city}"
    - "is the network broken"
    - "can't use {-feature}, no wait, it's {feature}"
    - "{-feature} works, {feature} doesn't"
    - "(Is there|Have you got) an outage around {city}?"
    - "{whose} {feature} (keeps cutting out|is dead)"
    - "had to stand on the shed to send this, {feature} is rubbish in {city}"
    - "Please check {feature*} on {number}."
    - "in {whose} mobile {feature} is not coming"
    - "zero bars {city} {country}"
    - "Why has {feature=the code from the bank} stopped reaching {number}?"
    - "(log|report) a fault for {number/feature}"
    - "The mast in {city} seems to be off."
remarks:
  - "battery's nearly gone, be quick"
  - "been a customer for ages you know"
  - "can I speak to a human"
  - "that hold music is awful"
  - "where's that written on the bill?"
  - "no idea, sorry"

values:
  unit: [miles, kilometres, ounces, grams, cups, litres, feet, metres, stone, kg, inches, cm, gallons, tablespoons, ml,
    acres, hectares, Fahrenheit, Celsius, knots, mph, square feet, pints, yards, nautical miles, kilojoules, psi]
  fact: [population, capital, area, official language, dialling code, highest point, flag, national anthem, GDP, motto,
    life expectancy, elevation, climate, plug type, literacy rate, founding date, time zone, main export, head of state,
    average rainfall]
  feature: [river, mountain, lake, desert, island, waterfall, volcano, bridge, building, forest, canyon, glacier, cave,
    beach, tunnel, canal, reef, dam, national park, peninsula]
  extreme: [longest, highest, deepest, largest, smallest, oldest, tallest, widest, coldest, driest, shortest, hottest,
    biggest, wettest, most remote, busiest, narrowest, youngest, most visited, northernmost]
  continent: [Africa, Asia, Europe, South America, North America, Oceania, Antarctica]
slots:
  amount:
    values: [number, small_number, decimal]
    names: [amount, quantity, input_value]
    questions: ["What number are we converting?", "How many of them?", "Figure to convert"]
    continuations: ["The starting figure is ___", "Converting a quantity of ___", "Input value: ___"]
    answers: ["(say|exactly) {amount}"]
  from_unit:
    values: [unit]
    names: [source_unit, "unit:from", given_in]
    questions: ["What unit is it in now?", "From which unit?", "Unit of the given measurement"]
    continuations: ["Your measurement is in ___", "Converting out of ___", "Source unit: ___"]
    answers: ["(it's|they give it) in {from_unit}"]
  to_unit:
    values: [unit]
    names: [target_unit, "unit:to", result_unit]
    questions: ["What unit do you want the answer in?", "Into which unit?", "Unit of the result"]
    continuations: ["The answer will be in ___", "I'll express it in ___", "Target unit: ___"]
    answers: ["{to_unit} (please|makes more sense)"]
  from_currency:
    values: [currency]
    names: [base_currency, "currency:from", selling]
    questions: ["Which currency do you have?", "What money are you changing from?", "Currency sold"]
    continuations: ["You're holding ___", "The base currency is ___", "You hand over ___"]
    answers: ["i've got {from_currency}"]
  to_currency:
    values: [currency]
    names: [quote_currency, "currency:to", buying]
    questions: ["Which currency do you need?", "What money are you changing into?", "Currency bought"]
    continuations: ["You'd receive ___", "The quote currency is ___", "I'll price it in ___"]
    answers: ["into {to_currency}"]
  rate_date:
    values: [past_date]
    names: [rate_date, as_of, historical_date]
    questions: ["At which day's rate?", "As of when?", "Date of the exchange rate"]
    continuations: ["Using the rate from ___", "As of ___", "The rate is dated ___"]
    answers: ["as it was {rate_date}"]
  fact:
    values: [fact]
    names: [attribute, property, fact_type]
    questions: ["What do you want to know about it?", "Which fact?", "Property being asked for"]
    continuations: ["I'll look up its ___", "You're asking for the ___", "Attribute: ___"]
    answers: ["(its|the) {fact}"]
  country:
    values: [country]
    names: [country, nation, sovereign_state]
    questions: ["Which nation?", "What country are you curious about?", "Country in the question"]
    continuations: ["The nation is ___", "Opening the atlas at the country ___", "Country: ___"]
    answers: ["i meant {country}"]
  city:
    values: [city]
    names: [city, town, municipality]
    questions: ["Which city do you mean?", "What town are you curious about?", "City in the question"]
    continuations: ["The city is ___", "Here's the entry on the town of ___", "Municipality: ___"]
    answers: ["{city}, the one in {country}"]
  state:
    values: [state]
    names: [state, province, subnational_region]
    questions: ["Which state or province?", "What state do you mean?", "Province in the question"]
    continuations: ["The state is ___", "Here's the entry on the province of ___", "State: ___"]
    answers: ["over in {state}"]
  continent:
    values: [continent]
    names: [continent, landmass, world_region]
    questions: ["On which continent?", "Which landmass?", "Continent to search"]
    continuations: ["The continent is ___", "Searching the whole continent of ___", "Landmass: ___"]
    answers: ["anywhere in {continent}"]
  feature:
    values: [feature]
    names: [feature_type, landform, kind_of_place]
    questions: ["What kind of feature?", "What sort of thing holds the record?", "Type of landform or structure"]
    continuations: ["The kind of place is a ___", "I'll compare every ___", "Feature type: ___"]
    answers: ["a {feature}"]
  extreme:
    values: [extreme]
    names: [superlative, record, criterion]
    questions: ["Which record are you after?", "Outstanding in what way?", "Superlative asked about"]
    continuations: ["You want the ___ one", "It holds the record for being ___", "Superlative: ___"]
    answers: ["the {extreme} (one|of all)"]
intents:
  convert_units:
    - "(Convert|Change) {amount} {from_unit=miles} (to|into) {to_unit=kilometres}."
    - "{amount} {from_unit} {to_unit}"
    - "i don't do metric"
    - "in {-to_unit}, no wait, {to_unit}"
    - "give it in {to_unit}, {-to_unit} means nothing to me"
    - "How many {to_unit=grams} make {amount} {from_unit=ounces}?"
    - "gran's recipe, barely legible, says {amount=two and a half} {from_unit=gills}, what's that in {to_unit=ml}"
    - "{from_unit} to {to_unit} (formula|chart)"
    - "(whats|wats) {amount} {from_unit} in {to_unit}"
    - "{amount} {from_unit=bigha} is how much {to_unit=acre}"
    - "I need {to_unit}, but the label gives {from_unit}."
    - "Express {amount=three quarters} of a {from_unit=furlong} in {to_unit=yards}."
    - "{to_unit} from {amount} {from_unit} (pls|thanks)"
    - "Is {amount} {from_unit} a lot?"
  convert_money:
    - "What is {amount} {from_currency} (worth in|in) {to_currency}?"
    - "{from_currency} {to_currency} {rate_date}"
    - "exchange rates"
    - "{-amount}, no wait, {amount} {from_currency}"
    - "I want {to_currency}, not {-to_currency}."
    - "How many {to_currency} would I get for {amount} {from_currency}?"
    - "taxi man took {amount} {from_currency} off me, was i robbed, tell me in {to_currency}"
    - "Use the rate from {rate_date} to turn {from_currency} into {to_currency}."
    - "{amount} {from_currency=usd} {to_currency=inr}"
    - "{amount=5 lakh} {from_currency=rupees} comes to how much {to_currency}"
    - "(buying|need) {to_currency} with {from_currency}"
    - "Price {amount} {from_currency} in {to_currency*}."
    - "{amount} {from_currency=quid} to {to_currency=bucks} (lol|mate)"
    - "What did {from_currency} fetch {rate_date}?"
  place_fact:
    - "What is the {fact} of {country/city/state}?"
    - "{country/city/state} {fact}"
    - "tell me something interesting"
    - "about {-country}, no wait, {country}"
    - "I know the {-fact} already, I need the {fact}"
    - "(Tell me about|Describe) {country/city/state/continent}."
    - "settle a bet with my brother-in-law, {fact} of {country/state}"
    - "{city} {state} {fact}"
    - "(Look up|Find) the {fact*} for {country}."
    - "{country} is having which {fact}"
    - "Do you know {fact=which side they drive on} in {country/city}?"
    - "(hw|homework) help {continent/country} {fact=land area}"
    - "Is {city} in {country/state}?"
    - "I'd like the {fact} of {city}, {country}, (please|if you have it)."
  world_record:
    - "(Which|What) is the {extreme} {feature} in {continent/country/state}?"
    - "{extreme} {feature} {continent/country}"
    - "give me a world record"
    - "the {-extreme}, no wait, the {extreme} {feature}"
    - "{extreme} {feature} in {continent}, not counting {-country}"
    - "Name the {extreme} {feature} on Earth."
    - "stuck on seven across, {extreme} {feature} of {country/state}"
    - "Does {country} have the {extreme} {feature} in {continent}?"
    - "in {continent} which {feature} is {extreme=most big}"
    - "{city/state} {extreme} {feature=skyscraper}"
    - "(Show|Tell) me the {extreme=second longest} {feature}."
    - "any record-breaking {feature} (near|around) {city}"
    - "Where would I find the {extreme=saltiest} {feature=inland sea}?"
    - "(wheres|whats) the {extreme} spot in {country/continent}"
remarks:
  - "I should have listened at school"
  - "are you sure about that?"
  - "just curious really"
  - "no need for the working"
  - "wow, never knew"
  - "it's for a quiz"

values:
  home: [flat, bungalow, terraced house, studio, maisonette, cottage, condo, townhouse, penthouse, duplex, villa, loft,
    barn conversion, semi, farmhouse, bedsit, apartment, houseboat, builder floor, mews house, chalet, detached house]
  feature: [garden, balcony, off street parking, lift, en suite, fireplace, cellar, pool, double garage, sea view,
    carpets, stairs, conservatory, open plan kitchen, gas heating, roof terrace, bathtub, doorman, shared entrance, attic]
  tenure: [freehold, leasehold, shared ownership, share of freehold, commonhold, co-op]
slots:
  home:
    values: [home]
    names: [property_type, dwelling, home_kind]
    questions: ["What sort of property?", "Which kind of home do you picture?", "Type of dwelling"]
    continuations: ["The type of property is ___", "As a building it counts as a ___", "Your kind of home is a ___"]
    answers: ["(ideally|probably) a {home}", "a {home}, never a {-home} again"]
  area:
    values: [district]
    names: [neighbourhood, district, locality]
    questions: ["Which part of town?", "Any neighbourhood in mind?", "The district concerned"]
    continuations: ["The neighbourhood is ___", "Within town I'll stick to ___", "___ is the locality"]
    answers: ["somewhere round {area}"]
  city:
    values: [city]
    names: [city, town, search_city]
    questions: ["What city is this in?", "Which town shall I cover?", "City of the property"]
    continuations: ["The property's city is ___", "I'll ring our office in the town of ___", "City: ___"]
    answers: ["over in {city}"]
  low:
    values: [money]
    names: [min_price, "price:min", price_floor]
    questions: ["What's the bottom of your range?", "Starting from what price?", "Lowest price"]
    continuations: ["Prices start at ___", "I'll hide anything cheaper than ___", "The lower limit is ___"]
    answers: ["{low} upwards", "{low} to {high}"]
  high:
    values: [money]
    names: [max_price, "price:max", budget_cap]
    questions: ["What's the most you could pay?", "Where does the budget stop?", "Highest price"]
    continuations: ["Nothing dearer than ___", "Your ceiling is ___", "The price is capped at ___"]
    answers: ["{high} at a push", "between {low} and {high}"]
  beds:
    values: [small_number]
    names: [bedrooms, bed_count, "rooms:bed"]
    questions: ["How many bedrooms?", "How many rooms to sleep in?", "Bedroom count"]
    continuations: ["It has ___ bedrooms", "Bedrooms: ___", "The number of beds is ___"]
    answers: ["{beds} (doubles|bedrooms)", "{beds} bed {baths} bath"]
  baths:
    values: [small_number]
    names: [bathrooms, bath_count, "rooms:bath"]
    questions: ["And bathrooms?", "How many bathrooms should I note?", "Bathroom count"]
    continuations: ["It has ___ bathrooms", "Baths: ___", "The number of washrooms is ___"]
    answers: ["{baths} would do"]
  wanted:
    values: [feature]
    names: [must_have, "feature:with", amenity]
    questions: ["Any must-haves?", "What does it need to come with?", "Features the place should have"]
    continuations: ["It must come with ___", "Top of your wish list is ___", "The required amenity is ___"]
    answers: ["can't live without {wanted*}", "{wanted} yes, {unwanted} no"]
  unwanted:
    values: [feature]
    names: [deal_breaker, "feature:without", excluded_feature]
    questions: ["Any deal breakers?", "What would put you off a place?", "Features to rule out"]
    continuations: ["I'll skip homes that have ___", "You don't want ___", "The deal breaker is ___"]
    answers: ["nothing with {unwanted*}"]
  tenure:
    values: [tenure]
    names: [tenure, ownership_type, title_kind]
    questions: ["What is the tenure?", "How is it owned?", "Legal form of ownership"]
    continuations: ["The tenure is ___", "Legally it is held as ___", "Ownership type: ___"]
    answers: ["the deeds say {tenure}"]
  address:
    values: [street_address, street]
    names: [address, property_address, street]
    questions: ["What's the address?", "Which road is it on?", "Street address of the listing"]
    continuations: ["The board is up at ___", "The address is ___", "Our agent will drive to ___"]
    answers: ["the one (at|on) {address}"]
  date:
    values: [date]
    names: [visit_date, day, viewing_day]
    questions: ["Which day can you meet us there?", "Pick a day for the visit.", "Date of the visit"]
    continuations: ["We'll have the keys on ___", "The visit is dated ___", "The day to meet is ___"]
    answers: ["i'm off work {date}"]
  offer:
    values: [money]
    names: [offer, bid, offer_amount]
    questions: ["How much are you offering?", "What figure shall I put to the seller?", "Amount bid"]
    continuations: ["I'll tell the vendor you bid ___", "Your offer stands at ___", "You are bidding ___"]
    answers: ["try them with {offer}"]
intents:
  search_homes:
    - "Show me a {home} in {area/city} for under {high}."
    - "{beds} bed {home} {area} {city}"
    - "We're (after|hunting for) something between {low} and {high} with {wanted*}."
    - "anything new on the market"
    - "up to {-high}, no wait, the bank said {high}"
    - "Anywhere except {-area}, though {area} would be ideal."
    - "{beds} bhk with {baths} washrooms required in {city}, kindly share options"
    - "mum's moving in with us (sadly|at last) so no {unwanted} and we need {wanted}"
    - "Is there a {tenure} {home} that has {wanted=room for a grand piano}?"
    - "{wanted} {home/area/city} max {high}"
    - "Filter out listings with {unwanted*} or priced below {low}."
    - "i search {home} without {unwanted}, {baths} bathroom, {beds} sleeping room"
    - "whats {high} get u in {city/area} (these days|lol|)"
    - "(Find|List) a {home=little place by the canal} from {low} up."
  book_viewing:
    - "Could we (see|look round) {address} {date}?"
    - "viewing {address} {city} {date}"
    - "I'd love to have a look inside."
    - "Arrange a tour of the {home} in {area/city}."
    - "{-date}, no wait, my partner's away, {date}"
    - "Skip the {-home}, we only want to view the {home}."
    - "walked past {address} with the dog and saw ur sign, can i get in"
    - "Is there an open house in {area} {date}?"
    - "{date} (pls|please) for the {beds} bedder"
    - "Myself coming to {city} {date}, please arrange site visit."
    - "Book a second viewing at {address}, {area}."
    - "can someone show us the {tenure} one {date=after the bank holiday}"
    - "who has keys for the {home} at {address}"
    - "(Put us down|Pencil me in) for {date}, the {address} {home}."
  request_valuation:
    - "What's my {home} worth?"
    - "Please value {address}, {city/area}."
    - "{tenure} {home} {beds}br {baths}ba valuation"
    - "thinking of selling up"
    - "it's {-tenure}, no wait, {tenure}, we changed it years ago"
    - "Send a valuer {date} but not {-date}."
    - "kids have all left and we're rattling round {beds} bedrooms in {area}, what would it fetch"
    - "How much do {home=old fishermen's cottages} go for in {city}?"
    - "I (inherited|own) a {home} at {address} and need an appraisal."
    - "comps for {address} (asap|thx)"
    - "Does being {tenure} knock much off the price?"
    - "we have {baths} bathrooms now after the works, can u reprice"
    - "i want sell the {home}, come look {date}"
    - "Give me an estimate for a {beds}-bedroom in {area/city}."
  make_offer:
    - "I'd like to offer {offer} on {address}."
    - "{address} {offer} final"
    - "we want it, what happens now"
    - "go in at {-offer}, no wait, {offer}"
    - "I won't pay {-offer}. Tell them {offer}."
    - "Would the (vendor|seller) take {offer} for the {home}?"
    - "Open at {offer} and go up to {high} if you have to."
    - "didnt sleep a wink, ok bid {offer} on the {area} place"
    - "{offer=the full asking price} provided it really is {tenure}"
    - "(Raise|Bump) our bid to {offer}."
    - "My limit is {high}, so start with {offer}."
    - "is {offer} cheeky for a {home} in {area/city}"
    - "Kindly convey {offer} to the owner of {address}."
    - "put an offer in on the {city} {home}"
remarks:
  - "the photos always look bigger don't they"
  - "our last buyer pulled out"
  - "I'll have to run it past my other half"
  - "what's your commission anyway"
  - "this whole process is exhausting"
  - "the solicitor never picks up"

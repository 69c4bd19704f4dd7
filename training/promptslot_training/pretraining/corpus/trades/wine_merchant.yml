values:
  grape: [Malbec, pinot noir, Riesling, sauvignon blanc, Chardonnay, Shiraz, Tempranillo, Nebbiolo, chenin blanc,
    Merlot, Viognier, Grenache, Zinfandel, Albarino, Gamay, cab franc, Sangiovese, Gruner Veltliner, Semillon, Mourvedre]
  region: [Rioja, Bordeaux, Napa Valley, Mosel, Barossa, Marlborough, Burgundy, Douro, Mendoza, Tuscany, Loire,
    Stellenbosch, Alsace, Nashik, Piedmont, Finger Lakes, Priorat, Northern Rhone, Central Otago, Kakheti]
  kind: [red, white, rose, sparkling, port, sherry, dessert wine, fizz, vermouth, orange wine, madeira]
  taste: [dry, oaky, crisp, full bodied, fruity, sweet, smooth, zesty, buttery, earthy, off dry, jammy, tannic,
    floral, minerally, peppery, bold, mellow, bone dry, delicate]
  producer: [Chateau Belrive, Domaine des Trois Puits, Bodegas Alvarado, Stony Creek Estate, Weingut Haller,
    Quinta do Vale, Tenuta San Rocco, Penfolds, Torres, Sula, Ridge, Catena, Antinori, Cloudy Bay, Guigal, Kanonkop,
    Louis Jadot, Muga, Trimbach, Chapel Down]
  format: [bottles, magnums, cases, half bottles, boxes, crates, half cases, jeroboams, miniatures]
slots:
  grape:
    values: [grape]
    names: [grape, varietal, grape_variety]
    questions: ["Which grape?", "Do you favour a varietal?", "Made from what grape?"]
    continuations: ["It's pressed from ___", "The varietal is ___", "Your grape of choice is ___"]
    answers: ["partial to {grape*}"]
  region:
    values: [region]
    names: [wine_region, appellation, growing_area]
    questions: ["Which wine region?", "From what appellation?", "Any growing area you like?"]
    continuations: ["The appellation is ___", "The vines grow in the region of ___", "Wine region: ___"]
    answers: ["ideally {region}"]
  country:
    values: [country]
    names: [country, country_of_origin, nation]
    questions: ["Which country's wine?", "Imported from which nation?", "Country of origin?"]
    continuations: ["We import it from the country of ___", "The producing nation is ___", "Country: ___"]
    answers: ["let's try {country}"]
  kind:
    values: [kind]
    names: [wine_type, category, style_of_wine]
    questions: ["Red, white or something else?", "What type of wine?", "Which category?"]
    continuations: ["The type of wine is ___", "I'll head to the shelf for ___", "Category: ___"]
    answers: ["{kind} for me"]
  taste:
    values: [taste]
    names: [taste, palate, character]
    questions: ["How should it taste?", "What character do you enjoy?", "Describe it on the palate."]
    continuations: ["On the palate it's ___", "You like it to taste ___", "Its character is ___"]
    answers: ["nice and {taste}"]
  producer:
    values: [producer]
    names: [winery, producer, estate]
    questions: ["Which winery?", "Who's the producer?", "What estate is on the label?"]
    continuations: ["It was bottled by ___", "The winery is ___", "It's from the cellars of ___"]
    answers: ["label says {producer}"]
  vintage:
    values: [year]
    names: [vintage, year, harvest]
    questions: ["Which vintage?", "What year?", "From which harvest?"]
    continuations: ["The vintage is ___", "It was harvested in ___", "The year on the label is ___"]
    answers: ["the {vintage} if there's any"]
  min_price:
    values: [money]
    names: [min_price, "price:floor", at_least]
    questions: ["What's the least you'd spend?", "Starting from what price?", "Lower price limit?"]
    continuations: ["Nothing cheaper than ___", "Prices start from ___", "You'll spend at least ___"]
    answers: ["{min_price} and up"]
  max_price:
    values: [money]
    names: [max_price, "price:ceiling", at_most]
    questions: ["What's the most you'd spend?", "Up to what price?", "Upper price limit?"]
    continuations: ["Nothing dearer than ___", "Your ceiling is ___", "You'll spend at most ___"]
    answers: ["keep it below {max_price}"]
  pairing:
    values: [dish, food]
    names: [food_pairing, served_with, meal]
    questions: ["What are you eating with it?", "To go with which food?", "What's on the table?"]
    continuations: ["It has to go with ___", "You'll pour it alongside ___", "The food is ___"]
    answers: ["we're having {pairing}"]
  count:
    values: [small_number]
    names: [quantity, number, units_ordered]
    questions: ["How many shall I fetch up?", "What quantity for you?", "How many of those?"]
    continuations: ["I'll bring up ___ from the cellar", "The quantity is ___", "You're down for ___ of them"]
    answers: ["{count} {format}"]
  format:
    values: [format]
    names: [bottle_format, pack_type, unit]
    questions: ["Bottles, magnums or cases?", "In which format?", "What unit are you buying in?"]
    continuations: ["The format is ___", "It's supplied in ___", "You're buying by the unit of ___"]
    answers: ["in {format}"]
intents:
  browse:
    - "Show me {grape/region/country/kind} between {min_price} and {max_price}."
    - "{taste} {kind} {country} under {max_price}"
    - "what's good at the moment"
    - "(Got|Have you|Do you carry) any {grape/region/producer}?"
    - "it's for the boss so nothing below {min_price}"
    - "{-region}, no wait, {region}"
    - "anything except {-grape}, and {taste}"
    - "{min_price}-{max_price} {grape}"
    - "went to {country} on honeymoon and want to drink their stuff again"
    - "cheap plonk, {max_price} max"
    - "I prefer a {kind} that's {taste}."
    - "i search {grape} of {region}, not more as {max_price}"
    - "Up to {max_price}, though over {min_price}, please."
    - "something {taste=a bit like blackberries}"
  pair_with_food:
    - "What (goes|works|do I pour) with {pairing}?"
    - "{pairing} {kind} {max_price}"
    - "help me match a wine to dinner"
    - "Would a {grape/region/kind} overpower {pairing}?"
    - "cooking {-pairing}, no wait, {pairing}"
    - "{pairing} tonight and she won't touch {-kind}"
    - "Suggest a {taste} {kind} for {pairing}."
    - "neighbours are round for {pairing}, got about {max_price}"
    - "is {grape} ok w/ {pairing}"
    - "Pick something to stand up to {pairing=a very smelly blue cheese}."
    - "which {kind} suits to {pairing} sir"
    - "We're serving {pairing*}."
    - "{pairing}: {grape} or {grape}?"
    - "Is the {region} too {taste} for {pairing}?"
  order_wine:
    - "I'll take {count} {format} of the {vintage} {producer}."
    - "{producer} {grape} {vintage} x{count}"
    - "same again please"
    - "{-count} {format}, no wait, {count}"
    - "the {vintage}, not the {-vintage}"
    - "Can you (send|ship|set aside) {count} of the {grape/region/producer}?"
    - "we drank the lot already oops, {count} more {format}"
    - "Does the {producer} come in {format}?"
    - "{count=half a dozen} {kind} and {count} {kind}"
    - "Reserve the {region} {vintage} for me."
    - "pls despatch {count} {format} {grape}"
    - "one for laying down, daughter's birth year, {vintage}"
    - "{format} of {kind}, {count} of em"
    - "Order me the {vintage='09} from {producer=Clos de la Vieille Tour}."
  value_cellar:
    - "What is a {vintage} {producer} worth?"
    - "do you buy old wine"
    - "found {count} {format} of {region} clearing out my uncle's garage"
    - "I wouldn't sell for less than {min_price}."
    - "{producer} {vintage} {format} valuation"
    - "label reads {-vintage}, no wait {vintage}"
    - "it isn't {-producer}, it's {producer}"
    - "Is my {vintage} {kind/grape/region} still drinkable?"
    - "would u give me at least {min_price} for a {producer}"
    - "Please appraise {count} {format} from {region/country}."
    - "very dusty {kind}, year {vintage}, any value?"
    - "Auction the {producer} with a reserve of {min_price}."
    - "i am having {count} old {grape} from {country}"
    - "Has the {region} gone up since I bought it?"
remarks: ["I'm no connoisseur", "yes I'm old enough", "I mostly choose by the label", "the last lot went down a treat",
  "can never find the corkscrew", "cheers, you're a star"]

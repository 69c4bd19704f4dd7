values:
  meal: [breakfast, lunch, dinner, supper, brunch, snack, elevenses, dessert, tiffin, starter, brekkie, iftar]
  unit: [slices, cups, bowls, tablespoons, handfuls, pieces, ounces, scoops, servings, plates, teaspoons, tbsp,
    cans, glasses, packets, ladles, bites, katoris, portions, mugs]
  method: [grilled, fried, steamed, raw, boiled, roasted, baked, poached, air fried, smoked, pickled, mashed,
    sauteed, braised, toasted, microwaved, barbecued, stewed, deep fried, blanched]
  nutrient: [protein, carbs, fibre, sugar, sodium, saturated fat, iron, calcium, potassium, vitamin C, omega 3,
    caffeine, zinc, magnesium, folate, cholesterol, net carbs, added sugars, B12, iodine]
  diet: [keto, vegan, paleo, low FODMAP, vegetarian, halal, kosher, pescatarian, Jain, DASH, plant based, Whole30,
    carnivore, diabetic, sattvic, flexitarian, Atkins, macrobiotic, renal, anti-inflammatory]
slots:
  food:
    values: [food, dish]
    names: [food, eaten_item, food_entry]
    questions: ["What did you eat?", "Which food?", "What was on your plate?"]
    continuations: ["The food is ___", "You ate ___", "I'm looking up the food ___"]
    answers: ["(had|ate) {food*}"]
  drink:
    values: [drink]
    names: [drink, beverage, fluid]
    questions: ["What did you drink?", "Which beverage?", "What was in your glass?"]
    continuations: ["You drank ___", "The beverage is ___", "Washed down with ___"]
    answers: ["only {drink}"]
  meal:
    values: [meal]
    names: [meal, meal_type, eating_occasion]
    questions: ["Which meal is this?", "What meal does it count towards?", "Under which meal heading?"]
    continuations: ["Filed under the meal ___", "The meal is ___", "It counts as your ___"]
    answers: ["call it {meal}"]
  count:
    values: [small_number, decimal]
    names: [portion_count, quantity, how_many]
    questions: ["How many did you have?", "Number of portions?", "What quantity shall I enter?"]
    continuations: ["You had ___ of those", "Portion count: ___", "The quantity consumed is ___"]
    answers: ["maybe {count} {unit}"]
  unit:
    values: [unit]
    names: [unit, measure, serving_unit]
    questions: ["Measured in what?", "Which unit?", "Is that spoons, cups or something else?"]
    continuations: ["It's measured in ___", "The serving unit is ___", "I'll count it in ___"]
    answers: ["in {unit}"]
  method:
    values: [method]
    names: [cooking_method, preparation, cooked_how]
    questions: ["How was it cooked?", "Prepared in what way?", "Cooking method?"]
    continuations: ["The way it's cooked is ___", "Preparation: ___", "In the kitchen it gets ___"]
    answers: ["it was {method}"]
  nutrient:
    values: [nutrient]
    names: [nutrient, macro, tracked_nutrient]
    questions: ["Which nutrient?", "What macro or mineral interests you?", "Nutrient to track"]
    continuations: ["I'll total up the ___", "The nutrient is ___", "Tracking your intake of ___"]
    answers: ["mainly {nutrient*}"]
  diet:
    values: [diet]
    names: [diet, eating_style, regime]
    questions: ["Which diet do you follow?", "Any particular way of eating?", "Dietary regime?"]
    continuations: ["Your diet is ___", "Everything will be suitably ___", "Eating style: ___"]
    answers: ["I've gone {diet}"]
  min_cal:
    values: [number]
    names: [min_calories, "kcal:min", calorie_floor]
    questions: ["At least how many calories?", "What's the lower limit?", "Fewest kcal allowed?"]
    continuations: ["No fewer than ___ calories", "The calorie floor is ___", "Minimum kcal: ___"]
    answers: ["never below {min_cal}"]
  max_cal:
    values: [number]
    names: [max_calories, "kcal:max", calorie_cap]
    questions: ["At most how many calories?", "What's the upper limit?", "Where should I cap the kcal?"]
    continuations: ["No more than ___ calories", "The calorie cap is ___", "Maximum kcal: ___"]
    answers: ["{max_cal} tops", "{min_cal} to {max_cal}"]
  include:
    values: [ingredient]
    names: ["ingredient:with", include, must_use]
    questions: ["What ingredient should be in it?", "Anything to use up?", "What would you like included?"]
    continuations: ["It will contain ___", "Ideas that use up your ___", "Must include: ___"]
    answers: ["I've got {include*}"]
  avoid:
    values: [ingredient]
    names: ["ingredient:without", exclude, disliked]
    questions: ["Anything you won't eat?", "Which ingredient stays out?", "What should I steer clear of?"]
    continuations: ["There'll be no ___", "Hiding recipes that contain ___", "Must exclude: ___"]
    answers: ["can't stand {avoid*}"]
intents:
  log_meal:
    - "Add {count} {unit} of {food/drink} to {meal}."
    - "{meal} {food} {drink}"
    - "just ate"
    - "{-count} {unit}, ok who am I kidding, {count}"
    - "I turned down the {-food} and had {food}."
    - "{method} {food} (for|as) {meal}"
    - "someone's leaving do at work so {food=a wedge of carrot cake} happened"
    - "In {meal} I took {count} {food=rotis} and {drink}"
    - "log {food/drink}"
    - "Can you put {food*} down for {meal}?"
    - "{count=half} a {unit=bowl} {food}, {method}"
    - "necked {count} {unit=glasses} of {drink}"
    - "My {meal} was {method} {food} with {drink}."
    - "{food} {count} {unit}"
  look_up:
    - "How much {nutrient} is in {food/drink}?"
    - "{nutrient} {method} {food}"
    - "is this bad for me"
    - "show {-nutrient}, no wait, {nutrient}"
    - "I mean {method}, not {-method}"
    - "Give me the {nutrient*} for {count} {unit} of {food}."
    - "is {food/drink} {diet} (friendly|approved)"
    - "my aunt reckons {drink} is packed with {nutrient}, true?"
    - "{food} is having how much {nutrient}"
    - "Compare {food} and {food}."
    - "{nutrient=protien} per {unit=scoop}?"
    - "Does it lose {nutrient} when it's {method}?"
    - "nutrition {food=supermarket own brand granola}"
    - "Tell me whether {count} {unit} would break {diet}."
  set_goal:
    - "Keep me between {min_cal} and {max_cal} calories."
    - "{diet} max {max_cal} min {min_cal}"
    - "new targets please"
    - "cap it at {-max_cal}, actually {max_cal}"
    - "I've quit {-diet}, I'm {diet} now"
    - "Warn me if I (go over|pass) {max_cal}."
    - "dietitian told me off, says I must eat {min_cal} at the very least"
    - "Can you track {nutrient*} as well?"
    - "I am wishing to follow {diet} within {max_cal} kcal"
    - "{meal} under {max_cal} cals"
    - "bulking so {min_cal}+ and watch my {nutrient}"
    - "Set a ceiling of {max_cal} and a floor of {min_cal}."
    - "focus on {diet/nutrient} from now on"
    - "Is {min_cal} a sensible minimum for {meal}?"
  suggest_meal:
    - "Suggest a {diet} {meal} with {include}."
    - "{include} no {avoid} under {max_cal}"
    - "what should i eat"
    - "something with {-include}, oh it's gone off, {include} then"
    - "not {-method} again, something {method}"
    - "Any {meal} ideas (without|minus) {avoid*}?"
    - "fridge is bare apart from {include*} and payday's miles off"
    - "{avoid} does not suit me, but {include} I like"
    - "high {nutrient} {diet} {meal}"
    - "Find me a {method} dish of at least {min_cal} calories."
    - "Can I use {include} in place of {avoid}?"
    - "{avoid} free recipes {min_cal}-{max_cal} kcal"
    - "inspo for {meal/diet} plz"
    - "Leave out {avoid=anything with a shell} and go heavy on {include}."
remarks: ["don't judge me", "my jeans fit better already", "the barcode scanner never works",
  "I keep forgetting to fill this in", "did I lose my streak?", "willpower of a wet sponge, me"]

values:
  method: [bake, grill, steam, roast, poach, air fry, braise, pickle, stir fry, smoke, broil, pressure cook, boil,
    deep fry, ferment, blanch, slow cook, microwave, sear, barbecue]
  course: [starter, dessert, side, main, breakfast, brunch, snack, supper, appetizer, pudding, lunch, dinner, tiffin]
  trait: [easy, healthy, quick, vegan, fancy, cheap, kid friendly, low carb, hearty, foolproof, freezable, authentic,
    light, one pot, comforting, gluten free, summery, impressive, simple, old fashioned]
  measure: [cups, grams, ounces, tablespoons, teaspoons, ml, pounds, pints, tbsp, tsp, fluid ounces, quarts, litres,
    kilos, oz, sticks, decilitres, dessertspoons]
slots:
  dish:
    values: [dish]
    names: [recipe_name, dish, what_to_cook]
    questions: ["What do you want to make?", "A recipe for what?", "Which dish are you cooking?"]
    continuations: ["Here's how to make ___", "The recipe is for ___", "The finished dish will be ___"]
    answers: ["having a go at {dish}"]
  using:
    values: [ingredient]
    names: ["ingredient:include", on_hand, with_ingredient]
    questions: ["Which ingredients do you have?", "What should go in it?", "What needs using up?"]
    continuations: ["It will make use of ___", "In your cupboard there's ___", "The recipe should include ___"]
    answers: ["i've got {using*}"]
  lacking:
    values: [ingredient]
    names: ["ingredient:exclude", missing_ingredient, do_without]
    questions: ["Which ingredient must we do without?", "What are you out of or avoiding?", "What can't go in?"]
    continuations: ["We'll manage without ___", "The recipe mustn't call for ___", "You can't use ___"]
    answers: ["there's no {lacking} in the house"]
  method:
    values: [method]
    names: [technique, cooking_method, action]
    questions: ["How do you want to cook it?", "Which technique?", "Bake, fry or something else?"]
    continuations: ["You're going to ___ it", "The technique is to ___", "Cooking method: ___"]
    answers: ["thought i'd {method} it"]
  course:
    values: [course]
    names: [course, meal_type, meal]
    questions: ["For which meal or course?", "Starter, main or dessert?", "What meal is this for?"]
    continuations: ["You'll serve it as ___", "The course is ___", "Meal type: ___"]
    answers: ["it's for {course}"]
  trait:
    values: [trait]
    names: [recipe_tag, descriptor, quality]
    questions: ["What should the recipe be like?", "Easy, healthy, fancy?", "Which tag shall I filter on?"]
    continuations: ["You'd like something ___", "I'll pick recipes tagged ___", "Above all it should be ___"]
    answers: ["keep it {trait}"]
  cuisine:
    values: [cuisine]
    names: [cuisine, regional_style, food_culture]
    questions: ["Which country's cooking?", "Any cuisine in mind?", "From what food culture?"]
    continuations: ["It comes from ___ cooking", "The regional style is ___", "Browsing the cuisine ___"]
    answers: ["something {cuisine}"]
  chef:
    values: [person]
    names: [chef, recipe_author, cook]
    questions: ["Whose recipe?", "Which chef wrote it?", "Any cookery writer you trust?"]
    continuations: ["The recipe was written by ___", "The chef is ___", "Credit goes to ___"]
    answers: ["the one by {chef}"]
  score:
    values: [small_number]
    names: [rating, score, stars_given]
    questions: ["What score do you give it?", "How many stars did it earn?", "Your rating?"]
    continuations: ["You awarded it ___", "I'll record a score of ___", "It earns ___ stars"]
    answers: ["a solid {score}", "{score} out of {scale=10}"]
  scale:
    values: [small_number]
    names: [out_of, max_score, rating_scale]
    questions: ["Out of how many?", "What's the top of the scale?", "What would full marks be?"]
    continuations: ["That's out of ___", "The scale goes up to ___", "Full marks would be ___"]
    answers: ["out of {scale}"]
  amount:
    values: [small_number, decimal, number]
    names: [amount, figure, quantity]
    questions: ["What figure shall I convert?", "How many does the recipe state?", "What's the amount?"]
    continuations: ["The number to convert is ___", "The stated amount is ___", "I'll start from the figure ___"]
    answers: ["it says {amount}"]
  from_unit:
    values: [measure]
    names: ["unit:from", source_unit, given_in]
    questions: ["Which unit is it written in?", "Convert from what?", "What measure does the book use?"]
    continuations: ["It's currently given in ___", "Converting from ___", "The original unit is ___"]
    answers: ["it's all in {from_unit}"]
  to_unit:
    values: [measure]
    names: ["unit:to", target_unit, wanted_in]
    questions: ["Which unit do you want?", "Convert into what?", "What should the result be in?"]
    continuations: ["I'll give the answer in ___", "Converting into ___", "The target unit is ___"]
    answers: ["into {to_unit}"]
intents:
  find_recipe:
    - "(Find|Give) me a {trait} {course} that uses {using}."
    - "{trait} {cuisine} {course}"
    - "no idea what to cook"
    - "How does {chef} make {dish}?"
    - "fridge is bare apart from {using*}"
    - "{dish} without {lacking}"
    - "{-dish}, no wait, {dish}"
    - "sick of {-cuisine}, show me {cuisine}"
    - "{dish/cuisine/chef} (recipes|ideas)"
    - "What's the best way to {method} {using}?"
    - "in-laws coming for {course}, need somthing {trait}, no {lacking}"
    - "please tell procedure for making {dish=rava dosa} at home"
    - "Can I {method} {dish}?"
    - "I'm after {dish=those chewy oat biscuits}, preferably {trait}."
  substitute:
    - "Can I use {using} instead of {lacking}?"
    - "{lacking} (substitute|alternative|swap)"
    - "I'm missing an ingredient"
    - "Replace the {lacking} with {using}."
    - "halfway through the {dish} and the {lacking} has run out, argh"
    - "out of {-lacking}, no wait, {lacking}"
    - "don't suggest {-using}, all i have is {using}"
    - "Would {using} work in {dish}?"
    - "{chef} says {lacking} but who keeps that in"
    - "in my country we cannot find {lacking}, is {using} same?"
    - "{dish} no {lacking} have {using}"
    - "What stands in for {lacking=cream of tartar}?"
    - "Rewrite {chef}'s {dish} to leave out {lacking*}."
    - "sub {using} for {lacking} y/n"
  convert:
    - "Convert {amount} {from_unit} (to|into) {to_unit}."
    - "How many {to_unit} (is|in|make) {amount} {from_unit}?"
    - "{amount} {from_unit} {to_unit}"
    - "these measurements make no sense"
    - "my scales only do {to_unit}"
    - "it's one of gran's old cards so everything's in {from_unit}"
    - "{-amount}, no wait {amount} {from_unit}"
    - "in {to_unit} please, not {-to_unit}"
    - "What's {amount=three quarters} of a {from_unit=cup} in {to_unit}?"
    - "{to_unit} from {from_unit}"
    - "{amount} {from_unit} = ? {to_unit}"
    - "Show the {dish} in {to_unit}."
    - "i am used to {to_unit}, what means {amount} {from_unit}"
    - "{dish} needs {amount=1 1/2} {from_unit}, how much is that"
  review_recipe:
    - "Mark the {dish} {score} out of {scale=ten}."
    - "{dish} {score}/{scale=12}"
    - "where do i leave a review"
    - "{chef}'s {dish} deserves {score} stars"
    - "{-score}, no wait, {score}"
    - "it's no {-score}, more of a {score}"
    - "On a scale up to {scale}, I'd say {score=2}."
    - "smoke alarm went off twice so {score=1} of {scale}"
    - "Can you log {score} for that {cuisine} {course}?"
    - "{score=four and a half} from a possible {scale=five}"
    - "plates licked clean, {dish} gets {score}"
    - "rate {chef/dish} {score}"
    - "If {scale=100} is perfect, the {course} was {score=85}."
    - "i give {score=3} marks on {scale} to this {dish}"
remarks: ["my hands are covered in goo", "I can burn water", "the kitchen's a bomb site", "hold on, the timer's going",
  "that picture made me hungry", "I never follow instructions anyway"]

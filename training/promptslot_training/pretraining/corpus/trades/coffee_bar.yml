values:
  brew: [flat white, latte, cortado, americano, cappuccino, mocha, cold brew, espresso, chai latte, matcha, long black,
    hot chocolate, macchiato, filter coffee, piccolo, London fog, affogato, dirty chai, pour over, babyccino]
  cup: [small, regular, large, medium, 8oz, 12oz, 16 ounce, tall, grande, extra large]
  milk: [oat, soy, almond, whole, skim, coconut, lactose free, semi skimmed, half and half, full cream, cashew, pea]
  syrup: [vanilla, caramel, hazelnut, cinnamon, pumpkin spice, gingerbread, peppermint, lavender, maple, toffee nut,
    brown sugar, white chocolate, pistachio, rose, cardamom, honey, raspberry, amaretto, butterscotch, orange]
  grind: [coarse, fine, whole bean, medium fine, extra fine, Turkish, cafetiere, moka pot, unground]
  roast: [light, dark, blonde, medium dark, French, city, omni, very dark]
slots:
  brew:
    values: [brew]
    names: [drink, beverage, coffee_type]
    questions: ["What are you drinking?", "Which drink shall the barista make?", "What's your coffee order?"]
    continuations: ["Coming right up: one ___", "The beverage is ___", "The barista is pouring your ___"]
    answers: ["my usual {brew}", "a {cup} {brew}"]
  cup:
    values: [cup]
    names: [cup_size, size, drink_size]
    questions: ["What size cup?", "How big?", "Which size would you like?"]
    continuations: ["The cup size is ___", "Size-wise it's a ___", "I'll reach for the ___ cup"]
    answers: ["better be {cup}"]
  milk:
    values: [milk]
    names: [milk, "milk:wanted", dairy_choice]
    questions: ["Which milk would you like?", "What milk should go in?", "Dairy or a plant milk?"]
    continuations: ["We'll steam some ___ milk", "The milk you want is ___", "It should be made with ___ milk"]
    answers: ["{milk} if you've any left"]
  old_milk:
    values: [milk]
    names: ["milk:received", wrong_milk, previous_milk]
    questions: ["Which milk was used by mistake?", "What milk is in it now?", "Which milk are we swapping out?"]
    continuations: ["By mistake it was made with ___", "The milk to swap out is ___", "Right now it has ___ milk"]
    answers: ["tastes like {old_milk}"]
  syrup:
    values: [syrup]
    names: [syrup, flavour, flavoring]
    questions: ["Any syrup?", "Which flavour shall I pump in?", "What flavoring do you like?"]
    continuations: ["It's flavoured with ___", "A pump of ___ goes in", "The syrup is ___"]
    answers: ["a dash of {syrup}"]
  shots:
    values: [small_number]
    names: [shots, shot_count, strength]
    questions: ["How many shots?", "Single, double or more?", "Number of espresso shots?"]
    continuations: ["We'll pull ___ shots", "The shot count is ___", "It gets ___ shots of espresso"]
    answers: ["{shots} shots", "a {shots=double}"]
  name:
    values: [first_name]
    names: [cup_name, customer, name]
    questions: ["Name for the cup?", "Who do we call out?", "Whose drink is it?"]
    continuations: ["I'll write ___ on the cup", "We'll shout for ___", "The customer's name is ___"]
    answers: ["just write {name}"]
  origin:
    values: [country]
    names: [origin, bean_country, grown_in]
    questions: ["Beans from which country?", "Which origin?", "Where should it be grown?"]
    continuations: ["The beans were grown in ___", "Country of origin: ___", "It's a single origin from ___"]
    answers: ["the {origin} lot"]
  roast:
    values: [roast]
    names: [roast, roast_level, roast_profile]
    questions: ["Which roast?", "How far should it be roasted?", "Light or dark?"]
    continuations: ["The roast level is ___", "You like a ___ roast", "We roast those ___"]
    answers: ["on the {roast} side"]
  grind:
    values: [grind]
    names: [grind, grind_size, grinder_setting]
    questions: ["How shall we grind it?", "Which grind?", "What setting on the grinder?"]
    continuations: ["I'll set the grinder to ___", "The grind is ___", "You want it ground ___"]
    answers: ["{grind} works for my machine"]
  weight:
    values: [weight]
    names: [bag_weight, weight, amount_of_beans]
    questions: ["What weight of beans?", "How heavy a bag?", "How much shall I weigh out?"]
    continuations: ["I'll weigh out ___", "The bag weighs ___", "Net weight: ___"]
    answers: ["{weight} lasts me a while"]
  top_up:
    values: [money]
    names: [top_up_amount, credit, sum]
    questions: ["How much do you want to load?", "Top up by how much?", "What sum goes on the card?"]
    continuations: ["I'll load ___ onto it", "The top-up is ___", "Your balance goes up by ___"]
    answers: ["stick {top_up} on"]
  card:
    values: [digits, code]
    names: [loyalty_number, card_id, member_no]
    questions: ["What's your loyalty number?", "Which number is on the card?", "Member ID?"]
    continuations: ["The loyalty card number is ___", "You're member number ___", "Card ID: ___"]
    answers: ["back of it says {card}"]
  payment:
    values: [payment_method]
    names: [payment_method, pay_with, tender]
    questions: ["How are you paying?", "What shall I charge?", "Method of payment?"]
    continuations: ["You're paying by ___", "The payment method is ___", "I'll take it via ___"]
    answers: ["{payment} if that's ok"]
intents:
  order_drink:
    - "(Could I have|May I get) a {cup} {brew} with {milk} milk?"
    - "{cup} {milk} {syrup} {brew}"
    - "{brew} for {name}"
    - "need caffeine"
    - "{shots=triple} shot {brew}, been up all night with the baby"
    - "a {-brew}, no wait, {brew}"
    - "{brew}, no {-syrup} today"
    - "Make me a {milk/syrup/cup} {brew}."
    - "its {name}, {brew} w {shots} shots"
    - "Can you put {syrup*} in a {brew}?"
    - "one {brew=capuchino} {cup=big} please"
    - "The office would like {brew*}."
    - "{name} {brew} {cup} {milk}"
    - "I'll try {brew=that purple thing on the poster}, in a {cup}."
  remake_drink:
    - "I asked for {milk} and got {old_milk}."
    - "this is {old_milk}, (should be|i wanted) {milk}"
    - "{old_milk} to {milk} pls"
    - "this isn't what I ordered"
    - "Please remake the {brew} with {milk} rather than {old_milk}."
    - "you forgot the {syrup}"
    - "should be {-cup}, no wait, {cup}"
    - "i never asked for {-syrup} in my {brew}"
    - "Why is there {old_milk} milk in {name}'s {brew}?"
    - "too weak, redo with {shots} shots"
    - "sticker says {old_milk} and my stomach won't thank you, {milk} please"
    - "{brew} wrong, need {milk/syrup/cup}"
    - "Could you switch it to {milk}? The app defaulted to {old_milk}."
    - "it was meant to be a {cup} {brew} not a {-brew}"
  buy_beans:
    - "I'd like {weight} of the {origin} beans."
    - "{origin} {roast} {grind} {weight}"
    - "do you sell bags to take home"
    - "Have you a {roast} roast from {origin}?"
    - "grind it {-grind}, no wait {grind}"
    - "not {-origin} again, too sour. {origin} maybe"
    - "{weight=half a kilo}, {grind}"
    - "Which beans make a good {brew}?"
    - "dad's a total snob and only drinks {roast} roast"
    - "(Bag up|Weigh me) {weight}, ground {grind}."
    - "beans {origin/roast/grind}"
    - "i am wanting {origin} coffee, {weight} packet"
    - "anything from {origin*} in stock?"
    - "Something {roast} for {brew} at home, please."
  top_up_card:
    - "(Load|Put|Add) {top_up} on card {card}."
    - "{card} {top_up} {payment}"
    - "my balance is low"
    - "Can I top up using {payment}?"
    - "{-top_up}, no wait make it {top_up}"
    - "don't use {-payment}, use {payment}"
    - "whack {top_up=a tenner} on it"
    - "only {-top_up} left so add {top_up}"
    - "recharge of {top_up} through {payment} please"
    - "This is {name}, member {card}, and I need more credit."
    - "topup {top_up/card}"
    - "it got declined at the till, mortifying. number's {card}"
    - "Charge {payment} for {top_up}."
    - "Is {top_up} enough to get the bonus?"
remarks: ["smells wonderful in here", "I'm not awake yet", "what's the wifi password", "love the new mugs",
  "the queue was out the door", "give me a sec to decide"]

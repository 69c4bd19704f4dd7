values:
  rank: [cheapest, fastest, nearest, best rated, most popular, closest, quickest, newest, healthiest, top rated]
  meal: [chicken tikka masala, doner kebab, pad thai, cod and chips, egg fried rice, pepperoni pizza, lamb biryani,
    crispy duck, garlic naan, chow mein, buffalo wings, falafel wrap, spring rolls, beef burrito, saag paneer,
    katsu curry, cheeseburger, onion bhajis, jerk chicken, salt and pepper squid, veg momos, loaded fries]
  topping: [onions, jalapenos, cheese, mushrooms, garlic mayo, olives, coriander, pickles, bacon, chilli sauce,
    pineapple, sweetcorn, gravy, vinegar, guac, anchovies, ranch, lettuce, peanuts, sour cream, raita]
  heat: [mild, medium, hot, extra hot, spicy, fiery, very mild, Thai hot, slightly spicy, blazing]
  mode: [delivery, collection, pickup, carryout, delivered, curbside, drive thru]
slots:
  meal:
    values: [meal, dish]
    names: [menu_item, dish, food_order]
    questions: ["What are you hungry for?", "Which dish?", "What can I get you off the menu?"]
    continuations: ["The kitchen is making ___", "The dish is ___", "You're eating ___"]
    answers: ["go on then, {meal*}", "i fancy {meal}"]
  portions:
    values: [small_number]
    names: [portions, quantity, number_of_orders]
    questions: ["How many portions?", "How many of that dish?", "Number of helpings?"]
    continuations: ["That's ___ portions", "The ticket shows a quantity of ___", "We'll box up ___ of those"]
    answers: ["{portions} lots"]
  extra:
    values: [topping]
    names: ["topping:add", extra, add_on]
    questions: ["Anything extra on it?", "What should we add?", "Which toppings do you want?"]
    continuations: ["We'll pile on ___", "It comes with added ___", "Extra topping: ___"]
    answers: ["loads of {extra}", "{extra*} on top"]
  hold:
    values: [topping]
    names: ["topping:remove", leave_off, omit]
    questions: ["Anything to leave off?", "What don't you want on it?", "Which topping should we skip?"]
    continuations: ["We'll hold the ___", "It comes minus the ___", "Chef will leave off ___"]
    answers: ["can't stand {hold*}"]
  heat:
    values: [heat]
    names: [spice_level, heat, spiciness]
    questions: ["How spicy?", "How much heat can you take?", "Spice level?"]
    continuations: ["For spice, we'll make it ___", "The heat level is ___", "On the chilli scale it's ___"]
    answers: ["do it {heat}"]
  mode:
    values: [mode]
    names: [order_type, fulfilment, service_mode]
    questions: ["Delivery or collection?", "How will the food get to you?", "What type of order is this?"]
    continuations: ["The order type is ___", "I've marked the handover as ___", "You'll get it by way of ___"]
    answers: ["{mode} ta"]
  address:
    values: [street_address]
    names: [address, drop_off, delivery_address]
    questions: ["Where's the rider going?", "Street and number?", "What's the address?"]
    continuations: ["The rider will ring at ___", "Your address is ___", "Food goes to the door of ___"]
    answers: ["we're at {address}"]
  time:
    values: [time]
    names: [ready_time, time, wanted_at]
    questions: ["For what time?", "When do you want to eat?", "When should it be ready?"]
    continuations: ["It'll be ready at ___", "The order is timed for ___", "You want to eat at ___"]
    answers: ["{time} ish"]
  cuisine:
    values: [cuisine]
    names: [cuisine, food_style, kitchen_type]
    questions: ["Which cuisine?", "What style of cooking?", "Food from which part of the world?"]
    continuations: ["The cuisine is ___", "I'll list kitchens that cook ___", "The style of food is ___"]
    answers: ["in the mood for {cuisine}"]
  outlet:
    values: [venue_name]
    names: [restaurant, outlet_name, vendor]
    questions: ["From which restaurant?", "What's the place called?", "Who is cooking it?"]
    continuations: ["The restaurant is called ___", "You're ordering from ___", "I'll contact the kitchen at ___"]
    answers: ["it's from {outlet}"]
  rank:
    values: [rank]
    names: [sort_by, ranking, preference]
    questions: ["How should I rank the places?", "Fastest, cheapest or what?", "Sort order?"]
    continuations: ["Top of the list will be the ___", "Sorted by ___", "You want whichever is ___"]
    answers: ["whatever's {rank}"]
  order_no:
    values: [code, digits]
    names: [order_number, ticket, reference]
    questions: ["What's the order number?", "Which reference is on the receipt?", "Ticket ID?"]
    continuations: ["Looking up order number ___", "Your reference is ___", "The ticket reads ___"]
    answers: ["text says {order_no}"]
intents:
  order_food:
    - "I'd like {portions} {meal} for {mode}, please."
    - "{meal} {heat} no {hold} extra {extra}"
    - "(lemme get|gimme|can i have) {meal*}"
    - "starving, take my order"
    - "{portions} {meal} to {address} at {time}"
    - "{-meal}.. no wait {meal}"
    - "Could you do the {meal} {heat}, with {extra*}?"
    - "bhaiya {portions} plate {meal}, {heat=less spicy}"
    - "match is on and nobody's cooking so {meal*}, {mode}"
    - "no {-meal} this time, just {meal}"
    - "{mode} {time} {meal}"
    - "Send {meal=the set meal B} from {outlet} to {address}."
    - "{meal} w/o {hold}"
    - "Is {outlet} able to have {meal} ready by {time}?"
  amend_order:
    - "Take the {hold} off my {meal}."
    - "forgot to say no {hold*}"
    - "{extra} instead of {hold} (pls|thx|)"
    - "Is it too late to change something?"
    - "order {order_no} add {extra}"
    - "make it {-heat}, no wait, {heat}"
    - "not {-mode} any more, {mode}"
    - "i put my old flat by mistake, it should go to {address}"
    - "Can you bump the {meal} up to {portions}?"
    - "my son picks out the {hold} so don't bother, but he loves {extra}"
    - "{order_no} {mode} {time}"
    - "Tell them I want it {heat=as hot as they dare}."
    - "plus {extra} minus {hold}"
    - "please to not put {hold}, and (more|double) {extra}"
  find_outlet:
    - "Show me the {rank} {cuisine} places."
    - "{cuisine/meal/outlet} {mode}"
    - "who's open"
    - "Who does {meal} round here?"
    - "(i could murder|craving|feel like) some {cuisine/meal}"
    - "anything but {-cuisine}"
    - "{-cuisine}, no wait we had that, {cuisine}"
    - "Does {outlet} come out as far as {address}?"
    - "{rank} {meal} {time}"
    - "Bring up the menu for {outlet}."
    - "somewhere {rank=cheap} that offers {mode}"
    - "is {outlet} still taking orders at {time}"
    - "just off a double shift, need {cuisine}, {rank} one"
    - "What about {outlet/cuisine/meal}?"
  chase_order:
    - "Where is order {order_no}?"
    - "wheres my food"
    - "{outlet} {order_no} status"
    - "My {meal} was due at {time}."
    - "it's {-order_no}, no wait {order_no}"
    - "got the {-meal} but still waiting on the {meal}"
    - "has the rider left {outlet} yet"
    - "been stood outside {address} like a lemon"
    - "(Track|Check on) my {mode} order."
    - "Will {order_no} make it here for {time}?"
    - "i ordered {meal*} from {outlet}, nothing is come"
    - "eta {meal/order_no}"
    - "Please ring {outlet} and ask what's happened."
    - "ref {order_no}, {mode}, promised {time}, {address}"
remarks: ["my stomach is rumbling", "let me ask the others", "the doorbell's a bit temperamental",
  "so much for the diet", "you lot never let me down", "phone's nearly dead"]

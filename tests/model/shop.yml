# Model-labelled. Each part has the shape of data on which real bots have failed.
version: "3.1"
nlu:
- intent: greet
  examples: |
    - hello
    - hi there
    - good morning
    - hey
- intent: goodbye
  examples: |
    - bye
    - see you later
    - that's all, goodbye
- intent: thanks
  examples: |
    - thanks
    - thank you so much
    - great, cheers
- intent: deny
  examples: |
    - no
    - no thanks
    - no, that's wrong
    - nope
- intent: report_damage
  examples: |
    - my parcel came damaged, [high](priority) priority
    - the eggs were broken, this is [urgent](priority)
    - open a [low](priority) priority complaint about a dented tin
    - a bottle leaked in the box, priority [medium](priority)
    - [urgent](priority): the meat arrived warm
    - the bag was torn
    - complain about a crushed cake, set it to [high](priority)
    - something was smashed, [low](priority) is fine
- intent: login_trouble
  examples: |
    - i can't log in
    - my password doesn't work
    - locked out of my account
    - can't sign in to the app
    - the login page rejects me
- intent: track
  examples: |
    - where is order [KL-4471](order_id)
    - track [ZX-9032](order_id)
    - status of order [QM-1180](order_id)
    - has [TT-5521](order_id) shipped
    - when does order [RB-7764](order_id) arrive
    - any news on [HP-3098](order_id)
- intent: cancel
  examples: |
    - cancel my order
    - please cancel the order
    - i want to cancel
    - call off my purchase
    - stop that delivery, i changed my mind
- intent: add_items
  examples: |
    - add [2](amount)[kg](unit) of [potatoes](item)
    - put [500](amount)[g](unit) of [cheese](item) in my basket
    - i need [3](amount) [litres](unit) of [milk](item)
    - add [bread](item), [butter](item) and [jam](item)
    - get me [onions](item) and [garlic](item)
    - add [rice](item) to the basket
    - [1](amount) [kg](unit) [carrots](item) please
    - buy [pears](item), [plums](item)
    - add some [basil](item)
- intent: order_pizza
  examples: |
    - a pizza with [mushrooms]{"entity": "topping", "role": "with"}
    - pizza with [ham]{"entity": "topping", "role": "with"} and [pineapple]{"entity": "topping", "role": "with"}
    - one pizza without [olives]{"entity": "topping", "role": "without"}
    - i'd like a pizza with [tuna]{"entity": "topping", "role": "with"} but no [onion]{"entity": "topping", "role": "without"}
    - order a [salami]{"entity": "topping", "role": "with"} pizza
    - a pizza, hold the [anchovies]{"entity": "topping", "role": "without"}
    - get me a pizza
- intent: book_tasting
  examples: |
    - book a tasting for [4](guests) people on [friday](day)
    - tasting for [two](guests) [tomorrow](day)
    - reserve a wine tasting, [8](guests) guests
    - can [5](guests) of us come to the tasting on [Saturday](day)
    - a tasting [next week](day) for [3](guests) persons
    - i want to book a tasting
- intent: play
  examples: |
    - play [jazz](genre)
    - put on some [rock](genre)
    - play some [classical](genre) music
    - i want to hear [reggae](genre)
    - [blues](genre) in the shop please
    - play some music
- intent: send_gift
  examples: |
    - send a gift to [Maria](person)
    - a present for [Kwame Boateng](person)
    - gift wrap it for [Li Wei](person)
    - send [Oliver](person) a hamper
    - i want to send a gift to [Priya](person)
    - send flowers to Thomas
    - send a gift

values:
  look: [mid century, rustic, Scandi, industrial, art deco, farmhouse, minimalist, Victorian, boho, coastal, retro,
    contemporary, shaker, colonial, Japandi, traditional, shabby chic, Bauhaus, ornate, modern]
  stuff: [oak, walnut, rattan, pine, leather, velvet, teak, marble, glass, bamboo, sheesham, boucle, wrought iron,
    birch ply, mango wood, chrome, beech, cane, chenille, reclaimed elm]
  part: [cam locks, dowels, hinge, drawer runner, leg, allen key, shelf pins, slats, castor, handle, back panel, bolts,
    wall bracket, cushion cover, washers, instruction booklet, knob, side rail, felt pads, screws]
  line: [Harlow, Oslo, Marlowe, Kensington, Fjord, Aspen, Little Venice, Monterey, Haven, Brooklyn Loft, Tilda, Camden,
    Nordvik, Sienna, Old Mill, Jaipur, Cloud Nine, Wren, Atlas, Burford]
slots:
  piece:
    values: [furniture]
    names: [furniture_type, piece, item]
    questions: ["Which piece of furniture?", "What kind of furniture is it?", "Sofa, table or something else?"]
    continuations: ["The piece is a ___", "Type of furniture: ___", "We're discussing your ___"]
    answers: ["the {piece}"]
  room:
    values: [room]
    names: [room, space, placement]
    questions: ["Which room is it for?", "Where in the house will it go?", "What space are you furnishing?"]
    continuations: ["It will stand in the ___", "The room is the ___", "You're furnishing the ___"]
    answers: ["it's going in the {room}"]
  look:
    values: [look]
    names: [design_style, look, aesthetic]
    questions: ["What look are you going for?", "Which design style?", "How would you describe your decor?"]
    continuations: ["The aesthetic is ___", "Your decor is ___", "Design style: ___"]
    answers: ["sort of {look}"]
  stuff:
    values: [stuff]
    names: [material, made_of, wood_or_fabric]
    questions: ["In which material?", "Built from what?", "What wood or covering?"]
    continuations: ["It's built from ___", "The material is ___", "We'll craft it out of ___"]
    answers: ["real {stuff}"]
  colour:
    values: [colour]
    names: [colour, finish_color, tone]
    questions: ["What colour finish?", "Which tone suits the walls?", "Pick a color."]
    continuations: ["It's finished in the colour ___", "The tone is ___", "Color chosen: ___"]
    answers: ["{colour} to match the curtains"]
  line:
    values: [line]
    names: [collection, range_name, product_line]
    questions: ["Which collection is it from?", "What's the range called?", "Name of the product line?"]
    continuations: ["It belongs to the ___ collection", "The range is called ___", "Product line: ___"]
    answers: ["i think it's called {line}"]
  width:
    values: [length]
    names: [width, "dimension:width", across]
    questions: ["How wide?", "What does it measure side to side?", "Width?"]
    continuations: ["It's ___ wide", "Side to side it measures ___", "The width is ___"]
    answers: ["{width} across"]
  height:
    values: [length]
    names: [height, "dimension:height", how_tall]
    questions: ["How tall?", "What does it measure from the floor up?", "Height?"]
    continuations: ["It stands ___ high", "Top to bottom it measures ___", "The height is ___"]
    answers: ["{height} tall"]
  part:
    values: [part]
    names: [spare_part, component, fitting]
    questions: ["Which part do you need?", "What component is missing or broken?", "Which fitting?"]
    continuations: ["We'll post you the ___", "The spare part is ___", "The kit is short of ___"]
    answers: ["just the {part*}"]
  how_many:
    values: [small_number]
    names: [part_count, quantity, number_needed]
    questions: ["How many spares?", "How many are you short?", "Number needed?"]
    continuations: ["We'll send ___ of them", "You're short by ___", "Spares required: ___"]
    answers: ["{how_many} would do it"]
  floor:
    values: [ordinal]
    names: [floor, storey, level]
    questions: ["Which floor are you on?", "Up to what storey?", "What level is the flat on?"]
    continuations: ["We'll carry it to the ___ floor", "The storey is the ___", "You live on level ___"]
    answers: ["{floor} floor, sorry"]
  date:
    values: [date]
    names: [delivery_date, arrival_day, date]
    questions: ["When shall we bring it?", "Which day can the lorry come?", "Preferred delivery date?"]
    continuations: ["The crew will come ___", "Delivery is set for ___", "It arrives on ___"]
    answers: ["i can take {date} off"]
intents:
  browse:
    - "I'm after a {look/stuff/colour} {piece} for the {room}."
    - "{look} {stuff} {piece} {colour}"
    - "just moved in and own nothing"
    - "Is the {line} available in {stuff/colour}?"
    - "a {-piece}, no wait, a {piece}"
    - "no {-stuff}, the cat would shred it"
    - "(Show me|Pull up|Let's see) the {line} range."
    - "{room} ideas, {look}"
    - "What have you got in {stuff} in the way of a {piece}?"
    - "we are needing {piece*}"
    - "got anything {look=like a Paris cafe}"
    - "{line} {piece} price"
    - "finally redoing the {room}, thinking {colour}"
    - "Do you sell a {piece=corner unit with drawers} in {stuff}?"
  made_to_measure:
    - "Make me a {piece} {width} wide and {height} high."
    - "h {height} w {width}"
    - "do you do custom sizes"
    - "the alcove is only {width} across"
    - "{-height} tall, no wait, {height}"
    - "width should be {width}, not {-width}"
    - "Can the {line} be cut down to stand {height} tall?"
    - "old cottage, wonky ceilings, so max height {height}"
    - "{stuff} {piece} {width} wide"
    - "Could you build it in {stuff}, {height} high by {width} wide?"
    - "floor to sill is {height}, wall to wall {width}"
    - "i want {piece} with breadth {width}"
    - "Quote for a bespoke {piece} in {stuff}, please."
    - "{width=six and a half feet} side to side"
  arrange_delivery:
    - "Please deliver the {piece} on {date}."
    - "{date} {floor} floor no lift"
    - "will they take the packaging away"
    - "Can they carry it into the {room}?"
    - "{-date}, no wait, {date}"
    - "we're not on the {-floor} floor, it's the {floor}"
    - "been sitting on boxes for weeks, can the {piece} come {date}"
    - "Is there a charge for the {floor} floor?"
    - "{piece} {room} {date}"
    - "decorators are in {-date} so make it {date}"
    - "my flat is at {floor=top} floor, send {date}"
    - "(Bring|Drop off) the {piece*} together."
    - "{piece} goes in the {room}, {floor} storey"
    - "Any chance of {date=the bank holiday}?"
  spare_parts:
    - "My {line} {piece} came without the {part}."
    - "{part} x{how_many} {line}"
    - "there's bits missing"
    - "Could you (post|send|mail) me {how_many} {part}?"
    - "need the {-part}, no wait, the {part}"
    - "I have the {-part}, what I lack is the {part}"
    - "on step nineteen, close to divorce, and no {part}"
    - "Do you sell {part} for the {line/piece}?"
    - "box is {how_many} {part} short"
    - "lost the {part*} in the move"
    - "the {part=little plastic cap thing} snapped"
    - "{part} of {piece} is got broken"
    - "Replace the {part} on my {piece}, please."
    - "{how_many=a couple} more {part} pls"
remarks: ["where did I put the tape measure", "your showroom is a maze", "we can never agree on anything",
  "DIY is not my strong point", "I saw your advert", "it has to last us years"]

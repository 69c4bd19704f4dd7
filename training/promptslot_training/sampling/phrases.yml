# Model-labelled phrases that belong to no project. Training uses them to derive what projects
# seldom write: the ways to wrap a bare answer, replies that answer nothing, and off-topic talk.
en:
  joiner: and
  openers: [hey, hi, ok, so, um, yo, oh, pls, please, right, also, actually, "sorry,", "quick one,",
    "hey there,", "ok so", "hmm,", "one more thing:", "if you can,", "just wondering,", btw, now,
    "good morning,", good afternoon, "good evening,", "morning!", "how are you today?", happy friday]
  closers: [pls, plz, please, thanks, thx, ty, cheers, mate, ok, then, maybe, lol, tho, again,
    if possible, if you can, would be great, would be nice, i think, i guess, or something, too,
    can you do that, is that ok, any chance, as well, instead, thank you, if that works,
    see you tomorrow, have a nice weekend, have a good day, good night, talk next week,
    thanks a million]
  refusals: [anything but, everything except, but not, not, anything other than, without, except,
    anything apart from]
  answers: ["{} please", "it's {}", "it is {}", "um, {}", "{} i think", "make it {}", "maybe {}",
    "{}, thanks", "let's say {}", "that would be {}", "oh, {}", "just {}", "probably {}",
    "ok {}", "i'd say {}", "hmm, {}", "{} would be great", "let's go with {}", "sure, {}",
    "actually {}", "sorry, {}", "i guess {}"]
  non_answers: [hmm, umm, uh, erm..., "hmm, one moment", let me think, let me check, let me see,
    "wait, let me look", hang on, hold on a second, give me a minute, one sec, just a moment,
    i'm thinking, not sure, i'm not sure yet, i don't know, no idea, dunno, idk, i forgot,
    i can't remember, good question, why do you ask, why do you need that, "what?", "huh?",
    what do you mean, i don't understand, can you repeat that, say that again, i'd rather not say,
    none of your business, i haven't decided, let me ask my partner, i need to find it first,
    be right back, i'll tell you later, what are my options, does it matter, that's a tough one,
    "well...", i don't have it with me, still looking, are you there, lol, oops, "???"]
  off_topic: [my cat knocked a plant off the shelf, how tall is a giraffe, who invented the zipper,
    what is the square root of eighty one, i have a headache, teach me to knit a scarf,
    do fish sleep, translate this into finnish, my neighbour is too loud, write me a poem,
    what is the meaning of life, how do magnets work, the kitchen tap is dripping,
    who won the match last night, i think i left the oven on, how far away is the moon,
    are you married, explain photosynthesis, my sister just had a baby, how do i boil an egg,
    is a tomato a fruit, i hate mondays, what should i name my dog, the grass needs cutting,
    why is the sea salty, can penguins fly, do my homework, how many bones are in a hand,
    i painted the fence yesterday, who was the first roman emperor, where did i put my glasses,
    tell me a secret, what rhymes with orange, my shoes are too tight, how do you spell necessary,
    should i grow a beard, bananas are berries, what do bees eat, i dreamt about a castle,
    how does an election work, is gold heavier than lead, flip a coin, my knee hurts when i run,
    what is your favourite colour, the baby will not sleep, how deep is the ocean,
    prove that there is no largest prime, we ran out of soap, are ghosts real, i need a haircut]
de:
  joiner: und
  answers: ["{} bitte", "äh, {}", "vielleicht {}", "ich denke {}", "also {}", "{}, danke"]
  non_answers: [hmm, äh, moment, einen augenblick, lass mich überlegen, ich weiß nicht,
    keine ahnung, ich muss nachsehen, warum fragst du, wie bitte, warte kurz, gute frage]
es:
  joiner: y
  answers: ["{} por favor", "pues {}", "creo que {}", "quizás {}", "{}, gracias"]
  non_answers: [mmm, un momento, déjame pensar, no lo sé, ni idea, espera, por qué preguntas]
fr:
  joiner: et
  answers: ["{} s'il vous plaît", "euh, {}", "peut-être {}", "c'est {}", "{}, merci"]
  non_answers: [euh, un instant, laisse-moi réfléchir, je ne sais pas, aucune idée, attends]
other:
  non_answers: [hmm, mmm, "...", "???"]

// The view of one message at a time: its parse, and the keys that change and accept it.

import { decide, pick } from "./dialogs.js";
import { drawSentence, overlaps, remarksOn, textOf } from "./sentence.js";
import { $, OFF_TOPIC, action, button, call, counted, make, percent, showNearest, state } from "./shared.js";

const TROUBLES = { fallback: "Fell back", asked_again: "Asked again", corrected: "Corrected" };

let reading = null; // as the reviewer has changed it
let hasOwnSpans = false;
let words = [];
let selection = null; // the numbers of the words at which it began and ends
let isDragging = false;

document.addEventListener("state", () => {
  const { card } = state;
  $("finished").hidden = Boolean(card);
  $("card").hidden = $("around").hidden = !card;
  [reading, hasOwnSpans] = [card && structuredClone(card.reading), false];
  if (!card) return;
  const troubles = Object.entries(card.troubles).map(([name, count]) =>
    make("span.badge.trouble", TROUBLES[name], card.count > 1 && ` ×${count}`),
  );
  const times = card.count > 1 ? `Said ${counted(card.count, "time")}` : "Said once";
  const doubt = card.doubtful ? [make("span.badge.doubt", "In doubt")] : [];
  $("reasons").replaceChildren(...troubles, ...doubt, make("span.badge", times));
  drawSurroundings(card);
  draw();
});

function drawSurroundings({ contexts, variants }) {
  const line = ([who, text]) => Object.assign(make(`p.bubble.${who}`, text), { dir: "auto" });
  const parts = [make("h2", "In the conversation")];
  parts.push(...contexts.map((lines) => make("div.conversation", ...lines.map(line))));
  if (!contexts.length) parts.push(make("p.faint", "The log has no turns around this message."));
  if (variants.length) {
    parts.push(make("h2", "Also said as"), make("ul", ...variants.map((text) => make("li", make("bdi", text)))));
  }
  $("around").replaceChildren(...parts);
}

function draw() {
  const unmark = (span) => setSpans(reading.spans.filter((own) => own !== span));
  words = drawSentence($("sentence"), reading, unmark);
  select(null);
  $("remarks").replaceChildren(...remarksOn(reading, action(reword)));
  const isRanked = reading.ranking.some(({ name }) => name === reading.intent);
  const choices = isRanked || !reading.intent ? reading.ranking : [...reading.ranking, { name: reading.intent }];
  $("intents").replaceChildren(...choices.map(intentButton));
  showNearest($("nearest"), reading.nearest);
  $("messages").focus({ preventScroll: true });
}

function intentButton({ name, confidence }, n) {
  const share = confidence !== undefined && make("span.faint", percent(confidence));
  const choice = button(".intent", action(() => setIntent(name)), make("code", name), share, make("kbd", `${n + 1}`));
  choice.dataset.key = n + 1;
  choice.ariaPressed = name === reading.intent;
  return choice;
}

async function setIntent(intent) {
  if (!intent) return;
  if (!hasOwnSpans) reading.spans = (await call("parse", { text: reading.text, intent })).spans;
  reading.intent = intent;
  draw();
}

async function reword(text) {
  if (!text.trim()) return;
  [reading, hasOwnSpans] = [await call("parse", { text }), false];
  draw();
}

function setSpans(spans) {
  [reading.spans, hasOwnSpans] = [spans, true];
  draw();
}

function select(fresh) {
  selection = fresh;
  const [first, last] = selection ? selection.toSorted((a, b) => a - b) : [];
  words.forEach((word, n) => word.classList.toggle("selected", first <= n && n <= last));
}

function selected() {
  const [start, end] = [reading.words[Math.min(...selection)][0], reading.words[Math.max(...selection)][1]];
  return { start, end, others: reading.spans.filter((span) => !overlaps(span, start, end)) };
}

const mark = action(async () => {
  const { start, end, others } = selected();
  const slot = await pick(`The slot of “${textOf(reading.text, { start, end })}”`, state.slots);
  if (slot) setSpans([...others, { slot, start, end }]);
  else select(null);
});

function accept(intent, spans) {
  return decide("accept", { key: state.card.key, text: reading.text, intent: intent ?? "", spans });
}

$("accept").onclick = action(async () => {
  // A retrieval intent is predicted without its second half.
  if (state.intents.some((name) => name.startsWith(`${reading.intent}/`))) {
    await setIntent(await pick("Intent", state.intents, `${reading.intent}/`));
  } else {
    await accept(reading.intent, reading.spans);
  }
});
$("off-topic").onclick = action(() => accept(OFF_TOPIC, []));
$("skip").onclick = action(() => decide("skip", { key: state.card.key }));
$("other-intent").onclick = action(async () => setIntent(await pick("Intent", state.intents)));
$("edit").onclick = action(async () => reword(await pick("The example's text", null, reading.text)));

$("sentence").onmousedown = (event) => {
  const n = words.indexOf(event.target);
  isDragging = n >= 0 && event.button === 0;
  if (isDragging) select([n, n]);
};
$("sentence").onmouseover = (event) => {
  if (isDragging && words.includes(event.target)) select([selection[0], words.indexOf(event.target)]);
};
document.addEventListener("mouseup", () => {
  if (isDragging) mark();
  isDragging = false;
});

/** The keys that have no button. It says whether it took this one. */
export function press({ key, shiftKey }) {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (!reading || !words.length) return false;
  if (step) {
    const from = selection ? selection[1] : step > 0 ? -1 : words.length;
    const to = Math.min(Math.max(from + step, 0), words.length - 1);
    select([shiftKey && selection ? selection[0] : to, to]);
  } else if (!selection) return false;
  else if (["m", "M", "Enter"].includes(key)) mark();
  else if (["Delete", "Backspace"].includes(key)) setSpans(selected().others);
  else if (key === "Escape") select(null);
  else return false;
  return true;
}

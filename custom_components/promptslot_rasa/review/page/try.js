// The box that parses as you type, and the form that adds a slot by its prompt.

import { drawSentence, remarksOn } from "./sentence.js";
import { $, action, call, complain, make, percent, setState, showNearest, state } from "./shared.js";

const form = $("new-slot");
let newSlot = null; // which is being tried
let isParsing = false;
let isIntentChosen = false;

export async function open() {
  const { intent } = form.elements;
  const chosen = intent.value;
  const names = new Set(state.intents.map((name) => name.split("/")[0]));
  intent.replaceChildren(...[...names].map((name) => new Option(name, name, false, name === chosen)));
  $("typed").focus();
  await parse();
}

async function parse() {
  const text = $("typed").value;
  const reading = await call("parse", { text, new_slot: newSlot });
  const sentence = Object.assign(make("p.sentence"), { dir: "auto" });
  drawSentence(sentence, reading);
  const ranking = reading.ranking.map(({ name, confidence }) =>
    make("span.chip", make("code", name), " ", make("span.faint", percent(confidence))),
  );
  const isShown = (prompt) => !prompt.includes("___") || (newSlot && prompt.startsWith(newSlot.prompt.trim()));
  const prompts = make("ul.faint", ...reading.prompts.filter(isShown).map((prompt) => make("li", prompt)));
  $("parsed").replaceChildren(...(reading.text ? [sentence, make("div.row", ...ranking), ...remarksOn(reading), prompts] : []));
  showNearest($("typed-nearest"), reading.nearest);
  if (reading.intent && !isIntentChosen) form.elements.intent.value = reading.intent;
  if (text !== $("typed").value) await parse();
}

$("typed").oninput = async () => {
  if (isParsing) return;
  isParsing = true;
  await parse().catch(complain);
  isParsing = false;
};

function setNewSlot(fresh) {
  newSlot = fresh;
  $("save-slot").disabled = !fresh;
}

form.oninput = () => {
  isIntentChosen = true;
  setNewSlot(null);
};

const trySlot = action(async () => {
  const fresh = Object.fromEntries(new FormData(form));
  await call("parse", { text: "", new_slot: fresh }); // fails if the model takes no new slots
  setNewSlot(fresh);
  await parse();
});

form.onsubmit = (event) => {
  event.preventDefault();
  trySlot();
};

$("save-slot").onclick = action(async () => {
  setState(await call("save_slot", newSlot));
  setNewSlot(null);
  form.reset();
  isIntentChosen = false;
  await open();
});

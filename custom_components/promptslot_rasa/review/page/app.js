// Switching between the views, and giving each key to its button.

import * as compare from "./compare.js";
import * as groups from "./groups.js";
import * as messages from "./messages.js";
import { $, action, call, counted, setState, state } from "./shared.js";
import * as trying from "./try.js";

const VIEWS = { messages, groups, try: trying, compare };
const tabs = [...document.querySelectorAll("[data-view]")];
let current = "messages";

async function show(name) {
  current = name;
  for (const tab of tabs) {
    tab.ariaCurrent = tab.dataset.view === name;
    $(tab.dataset.view).hidden = tab.dataset.view !== name;
  }
  $(name).focus({ preventScroll: true });
  await VIEWS[name].open?.();
}

for (const tab of tabs) tab.onclick = action(() => show(tab.dataset.view));

$("undo").onclick = action(async () => {
  setState(await call("undo"));
  await show(current);
});

document.addEventListener("state", () => {
  $("project").textContent = state.project;
  document.title = `Review ${state.project}`;
  const counts = [counted(state.turns, "turn"), `${state.waiting.toLocaleString("en")} waiting`, `${state.steps} done`];
  $("counts").textContent = counts.join(" · ");
  $("undo").disabled = !state.steps;
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (target.matches("input:not([type=checkbox]), select")) {
    if (key === "Escape") $(current).focus();
    return;
  }
  if (key === "Enter" && target.matches("button")) return;
  const keyed = [...document.querySelectorAll("[data-key]")];
  const own = keyed.find((one) => one.dataset.key === key.toLowerCase() && one.offsetParent);
  if (VIEWS[current].press?.(event)) event.preventDefault();
  else if (own) {
    event.preventDefault();
    if (!event.repeat) own.click(); // a key that is held down accepts one message
  }
});

window.onhashchange = () => location.reload();

action(async () => {
  setState(await call("state"));
  await show(current);
})();

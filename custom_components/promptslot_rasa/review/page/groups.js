// The view of the messages that no intent serves, where a group becomes an intent.

import { decide, pick } from "./dialogs.js";
import { $, OFF_TOPIC, action, button, call, counted, make, showNearest, state } from "./shared.js";

let groups = [];
let current = 0;

export async function open() {
  ({ groups } = await call("groups"));
  $("no-groups").hidden = groups.length > 0;
  $("group").hidden = !groups.length;
  $("group-list").replaceChildren(
    ...groups.map(({ size, samples }, n) =>
      button(".group", action(() => choose(n)), make("strong", counted(size, "message")), ...samples.map((text) => make("bdi", text))),
    ),
  );
  await choose(current);
}

async function choose(number) {
  if (!groups.length) return;
  current = Math.min(Math.max(number, 0), groups.length - 1);
  const { messages, nearest } = await call("group", { keys: groups[current].keys });
  const rows = messages.map(({ key, text, count }) => {
    const box = Object.assign(make("input"), { type: "checkbox", checked: true, value: key });
    return make("label.member", box, make("bdi", text), count > 1 && make("span.badge", `×${count}`));
  });
  $("members").replaceChildren(...rows);
  showNearest($("group-nearest"), nearest);
  [...$("group-list").children].forEach((one, n) => (one.ariaPressed = n === current));
  $("group-list").children[current].scrollIntoView({ block: "nearest" });
  $("groups").focus({ preventScroll: true });
}

async function settle(name, labels) {
  const keys = [...$("members").querySelectorAll(":checked")].map((box) => box.value);
  const { steps } = state;
  await decide(name, { keys, ...labels });
  if (state.steps !== steps) await open();
}

$("name-group").onclick = action(async () => {
  const intent = await pick("A new or known intent for these messages", state.intents);
  if (intent) await settle("accept_group", { intent });
});
$("off-topic-group").onclick = action(() => settle("accept_group", { intent: OFF_TOPIC }));
$("skip-group").onclick = action(() => settle("skip_group"));

export function press({ key }) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step) action(choose)(current + step);
  return Boolean(step);
}

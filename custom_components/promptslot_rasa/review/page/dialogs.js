// Questions to the reviewer: a name from a list, a text, and what to do with a personal detail.

import { $, call, make, setState } from "./shared.js";

const MOST_OPTIONS = 9;

function answerOf(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/** Gives the chosen or the newly typed name, or "" after Escape. With no names, it gives a text. */
export function pick(title, names = null, start = "") {
  const [dialog, input, list] = [$("picker"), $("picker-text"), $("picker-options")];
  let options = [];
  let current = 0;

  function show() {
    const items = options.map((name, n) => {
      const item = make("li", name, !names.includes(name) && make("span.badge", "new"));
      const onclick = () => dialog.close(name);
      return Object.assign(item, { id: `option-${n}`, role: "option", ariaSelected: n === current, onclick });
    });
    list.replaceChildren(...items);
    input.setAttribute("aria-activedescendant", `option-${current}`);
  }

  input.oninput = () => {
    const typed = input.value.trim().replaceAll(/\s+/g, "_");
    const parts = typed.toLowerCase().split("_");
    const fitting = (names ?? []).filter((name) => parts.every((part) => name.toLowerCase().includes(part)));
    const exact = fitting.filter((name) => name === typed);
    const novel = names && typed ? [typed] : [];
    options = [...new Set([...exact, ...fitting.slice(0, MOST_OPTIONS), ...novel])];
    current = 0;
    show();
  };
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Enter") dialog.close(names ? (options[current] ?? "") : input.value);
    else if (step && options.length) current = (current + step) % options.length;
    else return;
    event.preventDefault();
    event.stopPropagation();
    show();
  };
  $("picker-title").textContent = title;
  input.value = start;
  input.oninput();
  return answerOf(dialog);
}

/** Sends a decision, after asking if the server finds an email address or a phone number in it. */
export async function decide(name, body) {
  let reply = await call(name, body);
  if (reply.personal) {
    $("personal-details").textContent = reply.personal.join(", ");
    const personal = await answerOf($("personal"));
    if (!personal) return;
    reply = await call(name, { ...body, personal });
  }
  setState(reply);
}

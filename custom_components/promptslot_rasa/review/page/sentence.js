// A text as words and marked values. Offsets count code points, as the server's do.

import { button, make } from "./shared.js";

export const overlaps = (span, start, end) => span.start < end && start < span.end;

/** Fills `target`, and gives the element of each word. With `unmark`, a value has a button. */
export function drawSentence(target, { text, words, spans }, unmark = null) {
  const characters = [...text];
  const elements = [];
  let [holder, open, done] = [target, null, 0];

  function closeMark() {
    const span = open;
    const remove = unmark && button(".unmark", () => unmark(span), "×");
    if (remove) remove.ariaLabel = `Unmark ${span.slot}`;
    holder.append(make("span.slot", span.slot, remove));
    [holder, open] = [target, null];
  }

  target.replaceChildren();
  for (const [start, end] of words) {
    const span = spans.find((own) => overlaps(own, start, end));
    if (open && open !== span) closeMark();
    holder.append(characters.slice(done, start).join(""));
    if (span && !open) [holder, open] = [target.appendChild(make("mark")), span];
    elements.push(holder.appendChild(make("span.word", characters.slice(start, end).join(""))));
    done = end;
  }
  if (open) closeMark();
  target.append(characters.slice(done).join(""));
  return elements;
}

export const textOf = (text, { start, end }) => [...text].slice(start, end).join("");

/** What else the parse holds. With `choose`, one of several requests can be taken alone. */
export function remarksOn({ text, negated, requests }, choose = null) {
  const remarks = negated.map((span) =>
    make("p.hint", "Refused, so it fills no slot: ", make("s", textOf(text, span)), ` (${span.slot})`),
  );
  if (requests.length > 1) {
    const parts = requests.map((request) => {
      const label = [make("bdi", request.text), " ", make("code.faint", request.intent)];
      return choose ? button("", () => choose(request.text), ...label) : make("span.chip", ...label);
    });
    const advice = choose ? " An example should hold one, so choose which to keep." : "";
    remarks.push(make("p.hint", `It holds ${parts.length} requests.${advice}`), make("div.row", ...parts));
  }
  return remarks;
}

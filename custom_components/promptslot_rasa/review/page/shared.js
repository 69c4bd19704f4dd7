// What every view uses: building elements, calling the server, and the state that it sends.

export const OFF_TOPIC = "out_of_scope";
export const $ = (id) => document.getElementById(id);
export const percent = (share) => `${Math.round(100 * share)}%`;
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** `make("p.hint", "text")`. A string only ever becomes a text node. */
export function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

export function button(kind, onclick, ...children) {
  return Object.assign(make(`button${kind}`, ...children), { onclick });
}

export async function call(name, body = {}) {
  const headers = { Authorization: `Bearer ${location.hash.slice(1)}` };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const reply = await fetch(`api/${name}`, request).catch(() => {
    throw new Error("the review command has stopped; all that you accepted is saved");
  });
  const content = await reply.json().catch(() => ({}));
  if (!reply.ok) throw new Error(content.error ?? "the server failed; see its terminal");
  return content;
}

export function complain(error) {
  $("note").textContent = "";
  $("problem").textContent = `${error.message[0].toUpperCase()}${error.message.slice(1)}.`;
}

/** Wraps a handler, so that a key cannot act on a message that has not been shown yet. */
export function action(work) {
  return async (...given) => {
    if (document.body.ariaBusy === "true") return;
    document.body.ariaBusy = "true";
    $("problem").textContent = "";
    try {
      await work(...given);
    } catch (error) {
      complain(error);
    } finally {
      document.body.ariaBusy = "false";
    }
  };
}

export let state = { intents: [], slots: [] };

export function setState(fresh) {
  state = fresh;
  $("note").textContent = fresh.note ?? "";
  document.dispatchEvent(new Event("state"));
}

export function showNearest(panel, nearest) {
  panel.hidden = !nearest.length;
  const rows = nearest.map(({ text, intent, place, similarity }) =>
    make(
      "tr",
      make("td", make("bdi", text)),
      make("td", make("code", intent)),
      make("td.faint.place", place),
      make("td.faint.number", similarity.toFixed(2)),
    ),
  );
  panel.replaceChildren(make("h2", "Nearest examples"), make("table", ...rows));
}

// The view that trains a model, and shows what changed on the test set.

import { $, action, call, complain, counted, make, percent, setState, state } from "./shared.js";

const POLL_MILLISECONDS = 1000;
let timer = 0;
let wasRunning = false;

export const open = async () => show(await call("training"));
$("train").onclick = action(async () => show(await call("train")));

async function show({ state: stage, progress, comparison }) {
  const isRunning = stage === "running";
  const hasEnded = wasRunning && !isRunning;
  wasRunning = $("train").disabled = isRunning;
  $("progress").textContent = {
    idle: `Train on all examples, and compare with the model that this review began with. The test set has ${counted(state.tests, "message")}.`,
    running: progress || "Starting…",
    failed: progress,
    done: "Review now uses the new model. Your bot keeps its own until you run rasa train.",
  }[stage];
  $("progress").classList.toggle("bad", stage === "failed");
  $("comparison").replaceChildren(...(comparison ? panels(comparison) : []));
  clearTimeout(timer);
  if (isRunning) timer = setTimeout(() => open().catch(complain), POLL_MILLISECONDS);
  // The message that is being labelled stays as it is.
  if (hasEnded && $("messages").hidden) setState(await call("state"));
}

function panels(comparison) {
  if (!comparison.n) return [make("p.panel.empty", "There is nothing to compare on yet. Accept more messages, and a share of them becomes the test set.")];
  return [measures(comparison), threshold(comparison), changes("Better", comparison.better), changes("Worse", comparison.worse)];
}

function measures({ n, measures: rows }) {
  const header = make("tr", make("th"), ...["Before", "After"].map((title) => make("th.number", title)));
  const lines = rows.map(([name, before, after]) => {
    const trend = after > before ? ".good" : after < before ? ".bad" : "";
    return make("tr", make("td", name), make("td.number", percent(before)), make(`td.number${trend}`, percent(after)));
  });
  const caveat = "These messages were picked for being hard, so the bot does better on its everyday ones.";
  return make("div.panel", make("h2", `On ${counted(n, "test message")}`), make("table", header, ...lines), make("p.hint", caveat));
}

function changes(title, found) {
  const items = found.map(({ text, intent, before, after }) =>
    make("li", make("bdi", text), " ", make("code.faint", intent), make("div.hint", `${before} → ${after}`)),
  );
  return make("div.panel", make("h2", `${title}: ${found.length}`), make("ul.changes", ...items));
}

function threshold({ curve, present, recommended, needed }) {
  const now = present ? `Yours is ${present}.` : "Your config.yml has no FallbackClassifier.";
  const advice =
    recommended === null
      ? `A recommendation needs ${needed} test messages.`
      : `A threshold of ${recommended} makes the fewest mistakes. ${now}`;
  const legend = make("p.hint", make("span.bad", "━ Wrong answers"), " ", make("span.accent", "╍ Needless fallbacks"));
  return make("div.panel", make("h2", "Fallback threshold"), make("p", advice), chart(curve, recommended), legend);
}

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

function chart(curve, recommended) {
  const most = Math.max(1, ...curve.flatMap(({ wrong, refused }) => [wrong, refused]));
  const x = (least) => 32 + 420 * least;
  const y = (count) => 150 - (140 * count) / most;
  const line = (kind) => shape("polyline", { class: kind, points: curve.map((at) => `${x(at.threshold)},${y(at[kind])}`).join(" ") });
  return shape(
    "svg",
    { viewBox: "0 0 470 172", role: "img", "aria-label": "Mistakes by fallback threshold" },
    shape("path", { class: "axis", d: `M${x(0)},${y(most)} V${y(0)} H${x(1)}` }),
    ...[0, 0.2, 0.4, 0.6, 0.8, 1].map((at) => shape("text", { x: x(at), y: 167, "text-anchor": "middle" }, `${at}`)),
    ...[0, most].map((count) => shape("text", { x: 26, y: y(count) + 4, "text-anchor": "end" }, `${count}`)),
    ...(recommended === null ? [] : [shape("path", { class: "best", d: `M${x(recommended)},${y(most)} V${y(0)}` })]),
    line("wrong"),
    line("refused"),
  );
}

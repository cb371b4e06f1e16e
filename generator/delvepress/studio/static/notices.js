// Errors, warnings and passing remarks.

import { $, capital, counted, make } from "./dom.js";
import { onState, Refusal, state } from "./store.js";

const TOAST_MS = 6000;
let toastTimer;
let shown = "";

export function notice({ severity, message, hint, where, line, excerpt }) {
  const lines = excerpt.map(([number, text]) =>
    make("span", { className: number === line ? "at" : "" }, make("i", {}, number), text));
  return make("div", { className: `notice ${severity}` },
    make("p", {}, where && make("b", {}, where), capital(message), hint && make("span", { className: "mend" }, hint)),
    lines.length > 0 && make("pre", {}, ...lines));
}

export function toast(message, action) {
  const box = $("#toast");
  const offer = action && make("button", { type: "button", onclick: action.run }, action.label);
  box.replaceChildren(make("p", {}, message, offer));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MS);
}

/** For `catch`: shows what the server refused in `box`, or else as a toast. */
export const showIn = (box) => (error) => {
  if (!(error instanceof Refusal)) throw error;
  if (box) box.replaceChildren(...error.problems.map(notice));
  else toast(error.problems.map(({ message, hint }) => `${capital(message)}. ${hint ?? ""}`)[0]);
};

export function folded(warnings) {
  const summary = make("summary", {}, counted(warnings.length, "warning"));
  return warnings.length > 0 && make("details", { className: "warnings" }, summary, ...warnings.map(notice));
}

onState((before) => {
  if (before.file !== state.file) $("#toast").replaceChildren(); // Its Undo was for the other file.
  const now = JSON.stringify([state.problems, state.stale]);
  if (now === shown) return;
  shown = now;
  const errors = state.problems.filter((problem) => problem.severity === "error");
  const warnings = state.problems.filter((problem) => problem.severity !== "error");
  const standing = state.view ? "Below is the last version that worked." : "It will show here once it is mended and saved.";
  const lead = state.stale && !state.gone && make("p", { className: "lead-in" }, `${state.file || "This roll"} has ${counted(errors.length, "error")}. ${standing}`);
  $("#notices").replaceChildren(...[lead, ...errors.map(notice), folded(warnings)].filter(Boolean));
});

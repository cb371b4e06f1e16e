// The form for a room's words. It outlives any redrawing of the key, so typing is never lost.

import { changeRoom } from "./changes.js";
import { $, $$, fromTemplate, make } from "./dom.js";
import { notice, showIn } from "./notices.js";
import { catchUp, state } from "./store.js";

/** By seed and room, so that one left open is still there on coming back. */
const drafts = new Map();
const keyOf = (room) => `${state.seed}\n${room.id}`;

export const editorFor = (room) => drafts.get(keyOf(room))?.form;

export function openEditor(room, onClose) {
  const form = fromTemplate("#editor-template");
  const draft = { form, room, key: keyOf(room), onClose };
  form.elements.name.value = room.name;
  form.elements.glance.value = room.glance;
  $(".lines", form).append(...room.details.map(line));
  draft.start = JSON.stringify(typed(form));
  form.onclick = ({ target }) => {
    if (target.dataset.act === "cancel") close(draft);
    if (target.dataset.act === "add") $("textarea", $(".lines", form).appendChild(line({ kind: "feature" }))).focus();
    if (target.dataset.act === "remove") {
      target.closest(".line").remove();
      $("[data-act=add]", form).focus();
    }
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    if (event.key === "Escape" && (!isChanged(draft) || confirm("Throw away what you have typed?"))) close(draft);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    keep(draft);
  };
  drafts.set(draft.key, draft);
}

function line({ kind, text = "", seen = "" }, was = null) {
  const row = Object.assign(fromTemplate("#line-template"), { was });
  const kinds = $("select", row);
  if (![...kinds.options].some((option) => option.value === kind)) kinds.add(new Option(kind, kind));
  for (const [field, value] of Object.entries({ kind, text, seen })) $(`[data-field=${field}]`, row).value = value;
  $(".seen", row).hidden = !seen;
  return row;
}

function typed(form) {
  const details = $$(".line", form).map((row) => ({
    was: row.was,
    ...Object.fromEntries($$("[data-field]", row).map((field) => [field.dataset.field, field.value])),
  }));
  return { name: form.elements.name.value, glance: form.elements.glance.value, details };
}

const isChanged = (draft) => JSON.stringify(typed(draft.form)) !== draft.start;

function close(draft) {
  drafts.delete(draft.key);
  draft.onClose();
}

async function keep(draft) {
  const faults = $(".faults", draft.form);
  try {
    if (!isChanged(draft) || (await changeRoom(draft.room, { action: "edit", ...typed(draft.form) }, "saved"))) close(draft);
  } catch (error) {
    if (error.changed) await offerToReplace(draft, error.problems[0]);
    else showIn(faults)(error);
  }
}

async function offerToReplace(draft, problem) {
  await catchUp();
  const now = state.view.rooms.find((room) => room.id === draft.room.id);
  const hint = "Above is the room as it is now. What you typed is still in this form.";
  const replace = () => {
    // A line stands for the same detail as before only if that detail has not changed.
    for (const row of $$(".line", draft.form)) {
      const at = now.details.findIndex((detail) => detail.text === draft.room.details[row.was]?.text);
      row.was = at < 0 ? null : at;
    }
    draft.room = now;
    keep(draft);
  };
  const offer = now && make("button", { type: "button", onclick: replace }, "Replace it with mine");
  $(".faults", draft.form).replaceChildren(notice({ ...problem, hint }), offer ?? "");
  draft.form.classList.add("clashing");
  $(".faults", draft.form).scrollIntoView({ block: "nearest" });
}

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some(isChanged)) event.preventDefault();
});

// The state that the server last sent, and the calls that change it.

const POLL_MS = 400;
const GONE = { severity: "error", message: "the studio has stopped", hint: "Start it again with delvepress serve. This page will carry on by itself.", excerpt: [] };

export class Refusal extends Error {
  constructor(answer) {
    super(answer.problems[0]?.message);
    Object.assign(this, answer);
  }
}

export let state = { revision: "", problems: [], visits: [], files: [] };
const listeners = [];
let calls = 0;
let waiting = 0;

export const onState = (listener) => listeners.push(listener);
export const isBusy = () => waiting > 0;

export async function ask(address, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(address, options);
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal({ problems: [GONE] });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

export async function call(name, body = {}) {
  calls += 1;
  setWaiting(1);
  try {
    adopt(await ask(`/api/${name}`, body));
  } finally {
    setWaiting(-1);
  }
}

export async function catchUp() {
  const before = calls;
  let news;
  try {
    news = await ask(`/api/state?have=${state.revision}`);
  } catch (refusal) {
    if (!state.gone) adopt({ ...state, revision: "", gone: true, problems: refusal.problems });
  }
  // An answer that a call has overtaken is out of date.
  if (news && before === calls) adopt(news);
}

export async function follow() {
  if (!waiting) await catchUp().catch(reportError);
  setTimeout(follow, document.hidden ? POLL_MS * 4 : POLL_MS);
}

function setWaiting(change) {
  waiting += change;
  document.body.toggleAttribute("data-busy", waiting > 0);
}

function adopt(news) {
  const before = state;
  state = news;
  for (const listener of listeners) listener(before);
}

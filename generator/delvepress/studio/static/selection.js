// The room that is chosen, which the map and the key both follow.

import { state } from "./store.js";
import { recall, remember } from "./tabs.js";

let chosen = recall("room");
const listeners = [];

export const onChoice = (listener) => listeners.push(listener);
export const chosenRoom = () => state.view?.rooms.find((room) => room.id === chosen);

export function choose(id, how = {}) {
  chosen = id;
  remember("room", id);
  for (const listener of listeners) listener(how);
}

export function step(by) {
  const rooms = state.view?.rooms ?? [];
  const at = rooms.indexOf(chosenRoom());
  const next = rooms.at(at < 0 ? Math.min(by, 0) : (at + by) % rooms.length);
  if (next) choose(next.id, { scroll: true, focus: true });
}

// Changing a room, and taking the change back.

import { showIn, toast } from "./notices.js";
import { ensureAdventure } from "./saving.js";
import { chosenRoom } from "./selection.js";
import { call, isBusy, state } from "./store.js";

const UNDO = { label: "Undo", run: () => undo() };

/** Whether the change was made. It is not if the user declines to save an adventure first. */
export async function changeRoom(room, change, done) {
  if (isBusy() || !(await ensureAdventure())) return false;
  await call("room", { room: room.id, version: room.version, ...change });
  toast(`Room ${room.label} is ${done}.`, state.can_undo && UNDO);
  return true;
}

export function reroll(only) {
  const room = chosenRoom();
  if (room?.pinned) toast(`Room ${room.label} is pinned. Unpin it to reroll it.`);
  else if (room) changeRoom(room, { action: "reroll", only }, "rerolled").catch(showIn());
}

export function togglePin() {
  const room = chosenRoom();
  if (!room) return;
  const [action, done] = room.pinned ? ["unpin", "unpinned"] : ["pin", "pinned, so rerolls spare it"];
  changeRoom(room, { action }, done).catch(showIn());
}

export function undo() {
  if (state.can_undo && !isBusy()) call("undo").then(() => toast("The last change is undone."), showIn());
}

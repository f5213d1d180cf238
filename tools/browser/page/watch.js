// Under scripts/play --watch, starts the page again whenever the server has a new draft of the game.

import { download } from "./load.js";

const MILLISECONDS_BETWEEN_LOOKS = 100;
/** What the page leaves for itself across the reload. */
const NOTE = "restart";

/** Whether the page has started itself again. It then plays unasked, beside the editor. */
export const isRestart = history.state === NOTE;
history.replaceState(null, "");

let isLeaving = false;
// This comes before the listeners that ask about unsaved play.
addEventListener("beforeunload", (event) => isLeaving && event.stopImmediatePropagation());

const latest = async () => new TextDecoder().decode((await download("draft")).bytes);

/** @param {string} playing */
async function follow(playing) {
  let draft = playing;
  while (draft === playing) {
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_LOOKS));
    // A server that has stopped may be started again.
    draft = await latest().catch(() => playing);
  }
  isLeaving = true;
  if (draft) history.replaceState(NOTE, "");
  location.reload();
}

/** The game's files, with the one to open first. If they are a draft's, it is followed from now on. */
export async function chooseFiles() {
  const draft = await latest();
  if (!draft) return ["hawser.cue", "hawser.bin"];
  follow(draft);
  return ["hawser.exe"];
}

// The curtain over the picture, with a few words and one button. The game runs only while it is up.

import { element } from "./dom.js";

/**
 * @typedef {object} Notice
 * @property {"loading" | "ready" | "paused" | "trouble"} kind
 * @property {string} title
 * @property {string} [advice]
 * @property {string} [button]
 */

const curtain = element("curtain");
const button = element("proceed");

export const isDown = () => !curtain.hidden;

/** @param {Notice} notice */
function lower(notice) {
  curtain.dataset.kind = notice.kind;
  element("title").textContent = notice.title;
  element("advice").textContent = notice.advice ?? "";
  button.textContent = notice.button ?? "";
  button.hidden = !notice.button;
  curtain.hidden = false;
  button.focus();
}

export function raise() {
  button.blur();
  curtain.hidden = true;
}

/**
 * Shows a notice, and waits for its button. If another notice replaces it, the wait never ends.
 * @param {Notice} notice
 * @returns {Promise<void>}
 */
export function ask(notice) {
  lower(notice);
  return new Promise((resolve) => {
    button.onclick = () => {
      lower({ kind: "loading", title: "Loading…" });
      resolve();
    };
  });
}

/** Presses Play or Resume for the pad. Trouble stays, or a player in mid-fight would never read it. */
export function accept() {
  if (isDown() && ["ready", "paused"].includes(curtain.dataset.kind ?? "")) button.click();
}

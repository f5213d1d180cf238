// Writes the keys on the picture of the pad, as the player's own keyboard has them.

import { element, marked } from "./dom.js";
import { KEYS } from "./keyboard.js";

/** @type {Set<string>} The letter keys whose names are only a US keyboard's. */
const guessed = new Set();

/**
 * @param {string} code
 * @param {string} name
 */
function label(code, name) {
  for (const [cap, input] of marked("key")) {
    if (input === KEYS.get(code)) cap.textContent = name;
  }
}

/**
 * @param {string} code
 * @param {string | undefined} typed What that key types.
 */
function learn(code, typed) {
  if (!code.startsWith("Key") || typed?.length !== 1) return;
  label(code, typed.toUpperCase());
  guessed.delete(code);
  element("guessed").hidden = guessed.size === 0;
}

/** Only Chromium tells, and it may refuse. */
async function askForLayout() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const code of KEYS.keys()) learn(code, layout?.get(code));
  element("guessed").hidden = guessed.size === 0;
}

export function labelKeys() {
  guessed.clear();
  for (const code of KEYS.keys()) {
    label(code, code.replace("Key", ""));
    if (code.startsWith("Key")) guessed.add(code);
  }
  askForLayout();
}

export function learnKeys() {
  addEventListener("focus", askForLayout);
  addEventListener("keydown", (event) => {
    const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
    if (isPlain) learn(event.code, event.key);
  });
}

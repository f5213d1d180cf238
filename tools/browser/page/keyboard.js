// Works the pad from the keyboard.

import { isDown } from "./curtain.js";
import { hold, release, releaseAll } from "./pad.js";

/** The input for each key. Keys go by their places, whatever the layout prints on them. */
const TWO_HANDS = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["KeyZ", "cross"],
  ["KeyX", "square"],
  ["KeyC", "circle"],
  ["KeyV", "triangle"],
  ["KeyA", "l1"],
  ["KeyS", "l2"],
  ["KeyD", "r1"],
  ["KeyF", "r2"],
  ["Tab", "select"],
  ["Enter", "start"],
  ["KeyI", "aim-up"],
  ["KeyK", "aim-down"],
  ["KeyJ", "aim-left"],
  ["KeyL", "aim-right"],
]);
const LEFT_HAND = new Map([
  ["KeyW", "up"],
  ["KeyS", "down"],
  ["KeyA", "left"],
  ["KeyD", "right"],
  ["Space", "cross"],
  ["KeyF", "square"],
  ["KeyE", "triangle"],
  ["KeyQ", "l2"],
  ["Tab", "select"],
  ["Enter", "start"],
]);

/** The layout in use. */
export let KEYS = TWO_HANDS;

/** @param {boolean} besideMouse */
export function layOutKeys(besideMouse) {
  KEYS = besideMouse ? LEFT_HAND : TWO_HANDS;
}

/** @param {KeyboardEvent} event Tab and Enter work the page's own buttons while the game waits. */
function isForThePage({ code, target, repeat }) {
  const presses = code === "Enter" && !repeat && target instanceof HTMLButtonElement;
  return isDown() && (code === "Tab" || presses || target instanceof HTMLInputElement);
}

/** @param {() => void} pause */
export function connectKeyboard(pause) {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") pause();
    const input = KEYS.get(event.code);
    if (!input || event.ctrlKey || event.altKey || event.metaKey || isForThePage(event)) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, [input]);
  });
  addEventListener("keyup", (event) => {
    // macOS reports no key let go while Command is down.
    if (event.key === "Meta") releaseAll();
    release(event.code);
  });
}

// The page's own buttons, and its choice between the picture of the pad and the on-screen pad.

import { isDown } from "./curtain.js";
import { element } from "./dom.js";
import { KEYS } from "./keyboard.js";

/** @param {boolean} isTouch */
const showForTouch = (isTouch) => document.body.classList.toggle("touch", isTouch);

function followTheHands() {
  showForTouch(matchMedia("(pointer: coarse)").matches);
  let isFinger = false;
  addEventListener("pointerdown", (event) => (isFinger = event.pointerType !== "mouse"));
  // Any sooner, and a button would move from under the finger.
  addEventListener("click", () => isFinger && showForTouch(true));
  addEventListener("keydown", (event) => {
    isFinger = false;
    if (KEYS.has(event.code)) showForTouch(false);
  });
}

/** The whole page fills the screen, so that the controls come too. */
function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => (element("full-screen").hidden = true));
}

/** @param {() => void} pause */
export function connectToolbar(pause) {
  followTheHands();
  /**
   * @param {string} id
   * @param {(button: HTMLElement) => void} act
   */
  const connect = (id, act) => {
    const button = element(id);
    button.addEventListener("click", (event) => {
      // Left with the focus, it would be pressed again by the next Enter or Space.
      if (event.detail > 0 || !isDown()) button.blur();
      act(button);
    });
  };
  connect("pause", pause);
  connect("controls", (button) => {
    button.setAttribute("aria-pressed", String(!document.body.classList.toggle("bare")));
  });
  connect("full-screen", toggleFullScreen);
  element("full-screen").hidden = !document.fullscreenEnabled;
}

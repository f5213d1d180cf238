// The choice of playing with a mouse. The emulator reads it from the canvas, which has to capture it.

import { isDown } from "./curtain.js";
import { element } from "./dom.js";
import { layOutKeys } from "./keyboard.js";
import { labelKeys } from "./legend.js";

const choice = /** @type {HTMLInputElement} */ (element("mouse"));

export const isChosen = () => choice.checked;

/** A browser refuses for a moment after Escape. The next click on the picture asks again. */
export function capture() {
  if (isChosen() && !document.pointerLockElement) {
    Promise.resolve(element("canvas").requestPointerLock()).catch(() => {});
  }
}

/** @param {() => void} pause */
export function connectMouse(pause) {
  const follow = () => {
    document.body.classList.toggle("mouse", isChosen());
    layOutKeys(isChosen());
    labelKeys();
  };
  choice.checked = location.hash === "#mouse";
  choice.addEventListener("change", () => {
    // So that the choice outlasts a reload.
    history.replaceState(null, "", isChosen() ? "#mouse" : location.pathname);
    follow();
    element("proceed").focus();
  });
  follow();
  element("canvas").addEventListener("mousedown", capture);
  document.addEventListener("pointerlockchange", () => {
    if (!document.pointerLockElement) pause();
    else if (isDown()) document.exitPointerLock();
  });
}

// The on-screen pad. Each finger counts by itself, and may slide.

import { element, marked } from "./dom.js";
import { hold, release } from "./pad.js";

/** The share of the d-pad's radius in which a thumb rests. */
const DEAD_ZONE = 0.2;
/** A direction counts within 60 degrees of itself, so a diagonal is half as wide as the others. */
const LEAST_COSINE = 0.5;
/** How many radii a round button reaches. Neighbours overlap, so that one thumb can hold both. */
const REACH = 1.45;

/**
 * Where a finger is from the middle of something, in halves of its width and height.
 * @param {PointerEvent} finger
 * @param {Element} part
 */
function offset(finger, part) {
  const { left, top, width, height } = part.getBoundingClientRect();
  return { x: (2 * (finger.clientX - left)) / width - 1, y: (2 * (finger.clientY - top)) / height - 1 };
}

/** @param {PointerEvent} finger */
function directions(finger) {
  const { x, y } = offset(finger, element("d-pad"));
  const distance = Math.hypot(x, y);
  if (distance < DEAD_ZONE) return [];
  const ways = Object.entries({ left: -x, right: x, up: -y, down: y });
  return ways.filter(([, part]) => part > LEAST_COSINE * distance).map(([way]) => way);
}

/**
 * @param {PointerEvent} finger
 * @param {Element} hand
 */
function buttons(finger, hand) {
  const touched = marked("input", hand).filter(([button]) => {
    const { x, y } = offset(finger, button);
    if (button.matches(".face > *")) return Math.hypot(x, y) < REACH;
    return button.matches(".plate") && Math.max(Math.abs(x), Math.abs(y)) <= 1;
  });
  return touched.map(([, input]) => input);
}

export function connectTouch() {
  /** @type {Set<number>} The fingers that began on the d-pad, and steer however far they stray. */
  const steering = new Set();
  for (const hand of [element("left-hand"), element("right-hand")]) {
    /** @param {PointerEvent} finger */
    const follow = (finger) => {
      const id = finger.pointerId;
      hold(id, steering.has(id) ? directions(finger) : buttons(finger, hand));
    };
    /** @param {PointerEvent} finger */
    const lift = (finger) => {
      steering.delete(finger.pointerId);
      release(finger.pointerId);
    };
    hand.addEventListener("pointerdown", (finger) => {
      if (finger.button !== 0) return;
      const isOnDPad = finger.target instanceof Node && element("d-pad").contains(finger.target);
      if (isOnDPad) steering.add(finger.pointerId);
      hand.setPointerCapture(finger.pointerId);
      follow(finger);
    });
    hand.addEventListener("pointermove", (finger) => {
      if (hand.hasPointerCapture(finger.pointerId)) follow(finger);
    });
    // On the window, since the hand may have been hidden meanwhile.
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", lift);
    // A long press is play here: it opens no menu, and so is no reason to pause.
    hand.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
}

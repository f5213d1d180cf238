// Works the pad from any gamepads.

import { accept, isDown } from "./curtain.js";
import { accepts, push } from "./pad.js";

/** In the order of the standard layout. */
const BUTTONS = "cross circle square triangle l1 r1 l2 r2 select start l3 r3 up down left right";
/** @type {[string, string][]} The ends of each axis, likewise. */
const AXES = [
  ["move-left", "move-right"],
  ["move-up", "move-down"],
  ["aim-left", "aim-right"],
  ["aim-up", "aim-down"],
];

function read() {
  const gamepads = (navigator.getGamepads?.() ?? []).filter((gamepad) => gamepad !== null);
  /** @type {Map<string, number>} */
  const pushes = new Map();
  BUTTONS.split(" ").forEach((input, button) => {
    if (gamepads.some((gamepad) => gamepad.buttons[button]?.pressed)) pushes.set(input, 1);
  });
  AXES.forEach(([less, more], axis) => {
    const tilts = gamepads.map((gamepad) => gamepad.axes[axis] ?? 0);
    pushes.set(less, -Math.min(0, ...tilts)).set(more, Math.max(0, ...tilts));
  });
  return pushes;
}

export function connectGamepads() {
  /** @type {"up" | "in play" | "at the curtain"} Where Cross or Start went down, if either is. */
  let press = "up";
  const poll = () => {
    const pushes = read();
    push(pushes);
    if ([...pushes.keys()].some(accepts)) {
      if (press === "up") press = isDown() ? "at the curtain" : "in play";
    } else {
      // A gamepad is heard from behind another window too, and may not be enough to allow sound.
      const isMeant = document.hasFocus() && navigator.userActivation?.hasBeenActive !== false;
      if (press === "at the curtain" && isMeant) accept();
      press = "up";
    }
    requestAnimationFrame(poll);
  };
  poll();
}

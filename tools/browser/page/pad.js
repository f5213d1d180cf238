// The emulated DualShock, and what the keys, fingers and gamepads are doing to it.

import { accept, isDown } from "./curtain.js";
import { marked } from "./dom.js";

/** The buttons, and then each way of each stick, in the order of the emulator's input numbers. */
const INPUTS = `cross square select start up down left right circle triangle l1 r1 l2 r2 l3 r3
  move-right move-left move-down move-up aim-right aim-left aim-down aim-up`.split(/\s+/);
const FIRST_STICK = INPUTS.indexOf("move-right");
const FULL_TILT = 0x7fff;
/** A tap lasts at least this many of the console's frames, so that the game sees it. */
const SHORTEST_TAP = 3;

/** @type {Map<string | number, string[]>} The inputs that each key or finger holds. */
const holders = new Map();
/** @type {Map<string, number>} The frame until which each input stays down, even if let go. */
const taps = new Map();
/** @type {Map<string, number>} How far the gamepads push each input, from 0 to 1. */
let pushes = new Map();
let frame = 0;
let used = false;

/** Whether the game has been given any button. */
export const hasBeenUsed = () => used;

/** @param {string} input */
export const accepts = (input) => input === "cross" || input === "start";

/** @param {string} input */
const isHeld = (input) => [...holders.values()].some((inputs) => inputs.includes(input));

const pictures = marked("input");

/** Lights what is held, on the picture of the pad and on the on-screen pad. */
function light() {
  for (const [part, input] of pictures) {
    part.classList.toggle("down", isHeld(input) || (pushes.get(input) ?? 0) > 0.5);
  }
}

/**
 * Says all that one key or finger holds now.
 * @param {string | number} holder
 * @param {string[]} inputs
 */
export function hold(holder, inputs) {
  for (const input of inputs) {
    if (!isHeld(input) && !isDown()) taps.set(input, frame + SHORTEST_TAP);
  }
  holders.set(holder, inputs);
  light();
}

/** @param {string | number} holder */
export function release(holder) {
  const inputs = holders.get(holder);
  holders.delete(holder);
  light();
  // On release, so that the game does not see the press too.
  if (inputs?.some(accepts)) accept();
}

export function releaseAll() {
  holders.clear();
  taps.clear();
  light();
}

/** @param {Map<string, number>} now How far the gamepads push each input. */
export function push(now) {
  pushes = now;
  light();
}

/** @param {Emulator} emulator Is told the state of the pad, ahead of a frame. */
export function feed(emulator) {
  frame = Number(emulator._get_current_frame_count());
  INPUTS.forEach((input, number) => {
    const down = isHeld(input) || frame < (taps.get(input) ?? 0);
    const amount = down ? 1 : (pushes.get(input) ?? 0);
    used ||= amount > 0.5;
    const scale = number < FIRST_STICK ? 1 : FULL_TILT;
    emulator._simulate_input(0, number, Math.round(amount * scale));
  });
}

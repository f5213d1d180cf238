// Works the emulated DualShock from the keyboard and from any gamepads.

/**
 * In the order of the emulator's input numbers: each button's key, and its number on a gamepad.
 * @type {[string | null, number][]}
 */
const BUTTONS = [
  ["KeyZ", 0], // cross
  ["KeyX", 2], // square
  ["Tab", 8], // Select
  ["Enter", 9], // Start
  ["ArrowUp", 12],
  ["ArrowDown", 13],
  ["ArrowLeft", 14],
  ["ArrowRight", 15],
  ["KeyC", 1], // circle
  ["KeyV", 3], // triangle
  ["KeyA", 4], // L1
  ["KeyD", 5], // R1
  ["KeyS", 6], // L2
  ["KeyF", 7], // R2
  [null, 10], // L3
  [null, 11], // R3
];
/** The inputs that follow: the keys for right, left, down and up on each stick. */
const STICKS = [null, null, null, null, "KeyL", "KeyJ", "KeyK", "KeyI"];
const FULL_TILT = 0x7fff;
/** A tap lasts at least this many of the browser's frames, so that the game sees it. */
const SHORTEST_TAP = 3;

/** @param {Emulator} emulator */
export function connectPad(emulator) {
  const keys = new Set([...BUTTONS.map(([key]) => key), ...STICKS]);
  /** @type {Set<string | null>} */
  const held = new Set();
  /** @type {Map<string | null, number>} */
  const pressedAt = new Map();
  let frame = 0;

  addEventListener("keydown", (event) => {
    if (!keys.has(event.code) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!held.has(event.code)) pressedAt.set(event.code, frame);
    held.add(event.code);
  });
  addEventListener("keyup", (event) => held.delete(event.code));
  addEventListener("blur", () => held.clear());

  /** @param {string | null} key */
  const isDown = (key) => held.has(key) || frame < (pressedAt.get(key) ?? -Infinity) + SHORTEST_TAP;

  const poll = () => {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    BUTTONS.forEach(([key, button], input) => {
      const down = isDown(key) || gamepads.some((gamepad) => gamepad.buttons[button]?.pressed);
      emulator._simulate_input(0, input, Number(down));
    });
    STICKS.forEach((key, way) => {
      const [axis, sign] = [Math.floor(way / 2), way % 2 === 0 ? 1 : -1];
      const tilts = gamepads.map((gamepad) => sign * (gamepad.axes[axis] ?? 0));
      const tilt = Math.max(Number(isDown(key)), ...tilts);
      emulator._simulate_input(0, BUTTONS.length + way, Math.round(tilt * FULL_TILT));
    });
    frame += 1;
    requestAnimationFrame(poll);
  };
  poll();
}

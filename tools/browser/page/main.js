// Starts the game, pauses it whenever the player is called away, and says so if it breaks down.

import { insertCard, keepCard } from "./card.js";
import * as curtain from "./curtain.js";
import { element } from "./dom.js";
import { connectGamepads } from "./gamepads.js";
import { connectKeyboard } from "./keyboard.js";
import { learnKeys } from "./legend.js";
import { download, insist, loadEmulator } from "./load.js";
import * as mouse from "./mouse.js";
import * as pad from "./pad.js";
import { connectToolbar } from "./toolbar.js";
import { connectTouch } from "./touch.js";
import * as watch from "./watch.js";

/** Puts libretro's DualShock in the first port. */
const DUALSHOCK = "--device=1:517";
/** Puts its mouse in the second. */
const MOUSE = "--device=2:258";
const RIGHT_BUTTON = 2;

/** @type {Emulator | undefined} Set once it is switched on, and until it breaks down. */
let live;

async function pause() {
  pad.releaseAll();
  if (curtain.isDown()) return;
  if (document.pointerLockElement) document.exitPointerLock();
  await curtain.ask({ kind: "paused", title: "Paused", button: "Resume" });
  pad.releaseAll();
  curtain.raise();
  mouse.capture();
}

/** @param {unknown} reason */
async function breakDown(reason) {
  if (!live) return;
  live = undefined;
  if (document.pointerLockElement) document.exitPointerLock();
  pad.releaseAll();
  await curtain.ask({
    kind: "trouble",
    title: "The emulator has stopped",
    advice: `Start again, and continue from your last save. (${reason})`,
    button: "Start again",
  });
  // With no server, a reload would leave only the browser's own page of error.
  await insist(() => download("/"));
  location.reload();
  // The player may yet refuse, for the sake of a save that is not kept.
  curtain.ask({ kind: "trouble", title: "Reload the page to start again" });
}

/** The page hears no key let go while a menu, a dialog or another window has the keyboard. */
function pauseWhenCalledAway() {
  for (const event of ["blur", "gamepaddisconnected"]) addEventListener(event, pause);
  addEventListener("contextmenu", (event) => (mouse.isChosen() ? event.preventDefault() : pause()));
  // With Shift held, Firefox opens its menu without saying so.
  addEventListener("mousedown", (event) => {
    if (event.button === RIGHT_BUTTON && !mouse.isChosen()) pause();
  });
  document.addEventListener("visibilitychange", pause);
  document.addEventListener("fullscreenchange", () =>
    document.fullscreenElement ? pad.releaseAll() : pause(),
  );
  // The page cannot tell a saved game from saved options, so any play may be unsaved.
  addEventListener("beforeunload", (event) => {
    if (!live || !pad.hasBeenUsed()) return;
    event.preventDefault();
    pause();
  });
}

/** Whether the emulator is to run its next frame. */
function preMainLoop() {
  if (!live || curtain.isDown()) return false;
  pad.feed(live);
  return true;
}

async function start() {
  const files = await insist(watch.chooseFiles);
  const emulator = await insist(() => loadEmulator(files, { preMainLoop, onAbort: breakDown }));
  // A browser plays no sound until something on the page has been pressed.
  if (!watch.isRestart) await curtain.ask({ kind: "ready", title: "", button: "Play" });
  const card = await insist(() => download("card"));
  insertCard(emulator, card.bytes);
  live = emulator;
  // Given no BIOS, PCSX-ReARMed uses its own.
  emulator.callMain([DUALSHOCK, ...(mouse.isChosen() ? [MOUSE] : []), `/${files[0]}`]);
  emulator.resumeMainLoop();
  keepCard(emulator, card.version, (trouble) => (element("trouble").textContent = trouble));
  if (live) curtain.raise();
  mouse.capture();
  if (!watch.isRestart && (document.hidden || !document.hasFocus())) pause();
  return emulator;
}

connectKeyboard(pause);
connectGamepads();
connectTouch();
connectToolbar(pause);
mouse.connectMouse(pause);
learnKeys();
pauseWhenCalledAway();
addEventListener("error", (event) => {
  if (event.filename.endsWith("/emulator.js") || event.error instanceof WebAssembly.RuntimeError) {
    breakDown(event.message);
  }
});
element("canvas").addEventListener("webglcontextlost", () =>
  breakDown("The browser took its graphics away"),
);

/** The emulator, once it runs. The tests look into its memory. */
export const running = start();
running.catch(breakDown);

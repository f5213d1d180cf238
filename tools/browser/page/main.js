// Starts the emulator with the disc and the memory card that the server has.

import { insertCard, keepCard } from "./card.js";
import { connectPad } from "./pad.js";

const SETTINGS_FOLDER = "/home/web_user/.config/retroarch";
const SETTINGS = `
savefile_directory = "/"
sort_savefiles_enable = false
audio_latency = 96
video_smooth = false
video_font_enable = false
menu_enable_widgets = false
`;
/** Puts libretro's DualShock in the first port. */
const DUALSHOCK = "--device=1:517";

/** @param {string} id */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} message What is wrong, or nothing once all is well. */
function report(message) {
  element("trouble").textContent = message;
}

/** @param {string} name */
async function download(name) {
  const reply = await fetch(name);
  if (!reply.ok) throw new Error(`${name}: ${await reply.text()}`);
  return reply;
}

async function start() {
  const emulator = await EJS_Runtime({
    noInitialRun: true,
    canvas: element("canvas"),
    parent: element("screen"),
    locateFile: () => "emulator.wasm",
    onAbort: (reason) => report(`The emulator has stopped: ${reason}`),
  });
  emulator.FS.mkdirTree(SETTINGS_FOLDER);
  emulator.FS.writeFile(`${SETTINGS_FOLDER}/retroarch.cfg`, SETTINGS);
  for (const name of ["hawser.cue", "hawser.bin"]) {
    const bytes = await (await download(name)).arrayBuffer();
    emulator.FS.writeFile(`/${name}`, new Uint8Array(bytes));
  }

  // A browser plays no sound until something on the page has been pressed.
  await pressed;
  const version = await insertCard(emulator, await download("card"));
  // Given no BIOS, PCSX-ReARMed uses its own.
  emulator.callMain([DUALSHOCK, "/hawser.cue"]);
  emulator.resumeMainLoop();
  connectPad(emulator);
  keepCard(emulator, version, report);
  return emulator;
}

const pressed = new Promise((resolve) => element("start").addEventListener("click", resolve));
pressed.then(() => element("start").remove());
element("screen").addEventListener("dblclick", () =>
  document.fullscreenElement ? document.exitFullscreen() : element("screen").requestFullscreen(),
);

/** The emulator, once it runs. The tests look into its memory. */
export const running = start();
running.catch((error) => report(`The game could not start: ${error.message ?? error}`));

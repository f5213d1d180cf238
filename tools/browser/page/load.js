// Gets the emulator and the game from the server, and says what to do if that fails.

import { ask } from "./curtain.js";
import { element } from "./dom.js";

const SETTINGS_FOLDER = "/home/web_user/.config/retroarch";
const SETTINGS = `
savefile_directory = "/"
sort_savefiles_enable = false
audio_latency = 96
video_smooth = false
video_font_enable = false
menu_enable_widgets = false
`;

/** A failure that the player can do something about. Its message says what. */
class Trouble extends Error {
  /**
   * @param {string} title
   * @param {string} advice
   */
  constructor(title, advice) {
    super(advice);
    this.title = title;
  }
}

/** @returns {never} */
function serverIsGone() {
  throw new Trouble("The server has stopped", "Run scripts/play --browser, then try again.");
}

/**
 * Does something, and whenever it fails says why and offers to try again.
 * @template T
 * @param {() => Promise<T>} step
 */
export async function insist(step) {
  for (;;) {
    try {
      return await step();
    } catch (error) {
      const unforeseen = `Close other tabs or use another browser, then try again. (${error})`;
      const { title, message } =
        error instanceof Trouble ? error : new Trouble("The game could not start", unforeseen);
      await ask({ kind: "trouble", title, advice: message, button: "Try again" });
    }
  }
}

/**
 * A file's contents, and the server's name for this version of it.
 * @param {string} name
 */
export async function download(name) {
  const reply = await fetch(name).catch(serverIsGone);
  const bytes = new Uint8Array(await reply.arrayBuffer().catch(serverIsGone));
  if (!reply.ok) {
    const reason = new TextDecoder().decode(bytes);
    throw new Trouble("The server cannot send a file", `${name}: ${reason}. Then try again.`);
  }
  return { bytes, version: reply.headers.get("ETag") ?? "" };
}

function checkBrowser() {
  if (typeof WebAssembly === "undefined") {
    throw new Trouble(
      "The game needs WebAssembly",
      "Allow it for this page in the browser's security settings, or use another browser.",
    );
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    throw new Trouble(
      "The game needs WebGL 2",
      "Turn on graphics acceleration in the browser's settings, or use another browser. " +
        "Or run scripts/play, which needs no browser.",
    );
  }
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
}

/** @param {string} src */
function runScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  }).catch(serverIsGone);
}

/**
 * The emulator with the game in it, not yet switched on.
 * @param {string[]} names The game's files.
 * @param {EmulatorHooks} hooks
 */
export async function loadEmulator(names, hooks) {
  checkBrowser();
  const [code, files] = await Promise.all([
    download("emulator.wasm"),
    Promise.all(names.map(download)),
    runScript("emulator.js"),
  ]);
  const emulator = await EJS_Runtime({
    noInitialRun: true,
    canvas: element("canvas"),
    parent: element("picture"),
    wasmBinary: code.bytes,
    ...hooks,
  });
  emulator.FS.mkdirTree(SETTINGS_FOLDER);
  emulator.FS.writeFile(`${SETTINGS_FOLDER}/retroarch.cfg`, SETTINGS);
  files.forEach((file, index) => emulator.FS.writeFile(`/${names[index]}`, file.bytes));
  return emulator;
}

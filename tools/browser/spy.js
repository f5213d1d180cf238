// What the test in Chromium puts into the page before the page's own code: a gamepad to hold, a
// French keyboard, an ear on the sound, and an eye on the console's pad and RAM. It is never served
// to a player.

/**
 * @typedef {object} Commands RetroArch's text commands.
 * @property {(command: string) => void} EmscriptenSendCommand
 * @property {() => string | undefined} EmscriptenReceiveCommandReply
 */

/** @type {Promise<Emulator>} The emulator as soon as it exists, caught as its script defines it. */
const created = new Promise((resolve) => {
  /** @type {typeof EJS_Runtime} */
  let create;
  /** @type {typeof EJS_Runtime} */
  const watched = (settings) => (resolve(create(settings)), created);
  Object.defineProperty(window, "EJS_Runtime", {
    get: () => watched,
    set(real) {
      create = real;
    },
  });
});

/** @type {number[]} The last value that the emulator was given for each of its inputs. */
const inputs = [];
created.then((emulator) => {
  const simulate = emulator._simulate_input;
  emulator._simulate_input = (player, input, value) => {
    inputs[input] = value;
    simulate(player, input, value);
  };
});

const spy = {
  gamepad: {
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    axes: [0, 0, 0, 0],
  },
  /** The greatest sample, out of 1, that has been given to a running audio device. */
  loudest: 0,

  /** The numbers of the inputs that the emulator was last told are held. */
  held: () => inputs.flatMap((value, input) => (value ? [input] : [])),

  /** How many frames the emulator runs while the browser shows ten. */
  async pace() {
    const emulator = await created;
    const first = Number(emulator._get_current_frame_count());
    for (let frame = 0; frame < 10; frame += 1) await new Promise(requestAnimationFrame);
    return Number(emulator._get_current_frame_count()) - first;
  },

  /**
   * The left, top, width and height of something, which must be all in the window and uncovered.
   * @param {string} selector
   */
  place(selector) {
    const part = document.querySelector(selector);
    if (!part) throw new Error(`there is no ${selector}`);
    const { x, y, width, height, right, bottom } = part.getBoundingClientRect();
    const isInside = x >= 0 && y >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    const isOnTop = part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isInside || !isOnTop) throw new Error(`${selector} is out of sight`);
    return [x, y, width, height];
  },

  /**
   * Has the emulator start a plain ISO instead of the page's disc. Call it before the page's button
   * is pressed.
   * @param {string} iso In base 64.
   * @param {string} rom A boot ROM in base 64, or nothing for the emulator's own BIOS.
   */
  async swap(iso, rom) {
    const emulator = await created;
    const bytes = (/** @type {string} */ text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    const { callMain } = emulator;
    emulator.callMain = (commandLine) => {
      const settings = "/home/web_user/.config/retroarch/retroarch.cfg";
      const text = new TextDecoder().decode(emulator.FS.readFile(settings));
      emulator.FS.writeFile(settings, `${text}system_directory = "/roms"\n`);
      emulator.FS.mkdirTree("/roms");
      if (rom) emulator.FS.writeFile("/roms/scph5501.bin", bytes(rom));
      // Left there, it would be read instead.
      emulator.FS.unlink("/hawser.cue");
      emulator.FS.writeFile("/hawser.iso", bytes(iso));
      callMain(commandLine.map((word) => word.replace(".cue", ".iso")));
    };
  },

  /**
   * Some words of RAM.
   * @param {number[]} addresses
   */
  async words(addresses) {
    const { running } = await import(`${location.origin}/main.js`);
    const emulator = /** @type {Emulator & Commands} */ (await running);
    for (const address of addresses) {
      emulator.EmscriptenSendCommand(`READ_CORE_MEMORY ${(address & 0x1fffff).toString(16)} 4`);
    }
    const words = [];
    while (words.length < addresses.length) {
      const reply = emulator.EmscriptenReceiveCommandReply();
      // The command and the address come back, and then the bytes, lowest first.
      if (reply) words.push(parseInt(reply.trim().split(" ").slice(2).reverse().join(""), 16) | 0);
      else await new Promise(requestAnimationFrame);
    }
    return words;
  },
};

Object.assign(navigator, { getGamepads: () => [null, spy.gamepad] });

/** Where AZERTY differs. It leaves out the other keys, for the page to learn as they are pressed. */
const layout = new Map(Object.entries({ KeyZ: "w", KeyA: "q" }));
Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => layout } });

const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...times) {
  if (this.buffer && this.context.state === "running") {
    spy.loudest = Math.max(spy.loudest, ...this.buffer.getChannelData(0));
  }
  start.apply(this, times);
};

Object.assign(window, { spy });

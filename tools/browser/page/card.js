// Keeps the emulator's memory card on the server, which holds it as a file.

const FILE = "/hawser.srm";
/** A copy taken in the middle of a save is harmless: the game's format survives a power cut. */
const MILLISECONDS_BETWEEN_LOOKS = 250;
const PRECONDITION_FAILED = 412;

/**
 * Gives the emulator the server's card, if it has one yet.
 * @param {Emulator} emulator
 * @param {Uint8Array} card
 */
export function insertCard(emulator, card) {
  if (card.length > 0) emulator.FS.writeFile(FILE, card);
}

/**
 * Sends the card to the server whenever it has changed, and keeps trying if that fails.
 * @param {Emulator} emulator
 * @param {string} version
 * @param {(trouble: string) => void} report
 */
export async function keepCard(emulator, version, report) {
  const read = () => {
    emulator._cmd_savefiles();
    return emulator.FS.readFile(FILE);
  };
  let kept = read();
  /** @param {Uint8Array} card Compared by the browser itself, which is quick enough not to jolt. */
  const isNew = (card) => indexedDB.cmp(card, kept) !== 0;
  addEventListener("beforeunload", (event) => {
    if (isNew(read())) event.preventDefault();
  });

  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_LOOKS));
    const body = read();
    if (!isNew(body)) continue;
    const request = { method: "PUT", headers: { "If-Match": version }, body };
    const reply = await fetch("card", request).catch(() => null);
    if (!reply) {
      report("Your save is not kept yet. Leave this page open and run scripts/play --browser.");
    } else if (reply.ok) {
      kept = body;
      version = reply.headers.get("ETag") ?? "";
      report("");
    } else {
      report(`Your save is not kept: ${await reply.text().catch(() => reply.statusText)}`);
      if (reply.status === PRECONDITION_FAILED) return;
    }
  }
}

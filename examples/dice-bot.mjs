// Prints each new line of a table, and answers "!roll 2d6+1" in its chat. docs/bots.md explains it.
import { io } from "socket.io-client";

/** @import { Line, ToldLine, Update, View } from "@dweomer/events" */

const { WATCH_LINK, SEAT_KEY } = process.env;
if (!WATCH_LINK || !SEAT_KEY) {
  console.error("Set WATCH_LINK to the spectators' link, and SEAT_KEY to the key of the bot's seat.");
  process.exit(1);
}
const { origin, pathname, hash } = new URL(WATCH_LINK);
const table = pathname.replace("/t/", "");

/** @param {string} key */
function connect(key) {
  const socket = io(origin, { auth: { table, key }, forceNew: true, retries: 5, ackTimeout: 10_000 });
  return socket.on("connect_error", (error) => {
    // An active socket tries again by itself. One that was refused does not.
    if (socket.active) return console.error(`Waiting for ${origin}`);
    console.error(error.message);
    process.exit(1);
  });
}

const watcher = connect(hash.slice(1));
const seat = connect(SEAT_KEY);

/** @param {ToldLine} line */
function textOf({ prose }) {
  return prose
    .map((piece) => (typeof piece === "string" ? piece : "name" in piece ? piece.name : piece.spell))
    .join("");
}

/** @param {Line} line */
async function hear(line) {
  if (line.kind === "secret") return;
  const text = textOf(line);
  console.log(`${line.seq}. ${text}`);
  if (line.kind !== "chat" || !text.startsWith("!roll ")) return;
  // The id comes from the line, so a command that is sent again never rolls twice.
  const roll = { id: `roll-${line.seq}`, type: "roll", notation: text.slice("!roll ".length), rollRest: true };
  const { refusal } = await seat.emitWithAck("command", roll);
  if (refusal) await seat.emitWithAck("command", { id: `refusal-${line.seq}`, type: "say", text: refusal.message });
}

watcher.on("view", (/** @type {View} */ { seq }) => console.log(`Following from line ${seq}.`));
watcher.on("update", (/** @type {Update} */ { lines }) => {
  for (const line of lines) hear(line).catch(console.error);
});

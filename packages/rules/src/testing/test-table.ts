import { commandSchema, DM, entrySchema, isRefused, parse, rewindOf, standing } from "@dweomer/events";
import { SPECTATOR, THE_DM } from "../audience/secrets/seen-moment";
import { plainText } from "../engine/text/prose";
import {
  applyEntry,
  decide,
  EMPTY_TABLE,
  eventsOf,
  forecast,
  lineOf,
  NOT_THE_NEWEST,
  openTable,
  sheetOf,
  takeSeat,
  turnedAway,
  undo,
  viewOf,
} from "../index";

export { SPECTATOR, THE_DM };

function unexpectedRoll(sides) {
  throw new Error(`The server was asked to roll a d${sides}.`);
}

function orThrow(result) {
  if (isRefused(result)) throw new Error(`Refused as ${result.refusal.code}: ${result.refusal.message}`);
  return result;
}

/**
 * A table in memory. Its dice are physical unless the options say otherwise, so a test must give every face that the
 * rules ask for and no other. Entries go through JSON and their schema, as stored ones do.
 */
export class TestTable {
  entries = [];
  moments = [];
  rollDie = unexpectedRoll;

  constructor(options = {}, clock = undefined, empty = EMPTY_TABLE) {
    this.states = [empty];
    const opening = { name: "The Drowned Abbey", options: { dice: "physical", ...options }, clock };
    this.append(DM, orThrow(openTable(empty, opening)));
  }

  get state() {
    return this.states.at(-1);
  }

  get seq() {
    return this.state.seq;
  }

  get stands() {
    return standing(this.entries.map(rewindOf).filter(Boolean));
  }

  get hindsight() {
    return { stands: this.stands, now: this.state };
  }

  append(by, decision, command) {
    const stored = JSON.stringify({ version: 1, seq: this.seq + 1, at: 0, by, command, ...decision });
    const entry = entrySchema.parse(JSON.parse(stored));
    const moment = applyEntry(this.state, entry, this.states[rewindOf(entry)?.to]?.game);
    this.entries.push(entry);
    this.moments.push(moment);
    this.states.push(moment.after);
    return entry;
  }

  /** Seats a player, and returns them as a sender. */
  seat(seat, name = seat) {
    this.append(seat, orThrow(takeSeat(this.state, seat, name)));
    return { role: "player", seat };
  }

  /** Returns the entry, or the refusal. */
  attempt(draft, sender = THE_DM) {
    const command = parse(commandSchema, { id: `command-${this.seq}`, ...draft });
    const moment = isRefused(command) ? command : this.decide(command, sender);
    return isRefused(moment) ? moment : this.append(moment.entry.by, moment.entry, command);
  }

  /** What a command would come to. It stores nothing. */
  decide(command, sender = THE_DM) {
    if (command.type === "undo") return turnedAway(this.state, sender, command) ?? this.undo(command, sender);
    const restored = this.states[command.to]?.game;
    return decide(this.state, sender, command, { at: 0, findFace: ({ sides }) => this.rollDie(sides), restored });
  }

  /** Only of the newest move. The server's tests go further back. */
  undo(command, sender) {
    const { first, seq } = this.state.room.lastMove ?? {};
    if (!(first <= command.entry && command.entry <= seq)) return NOT_THE_NEWEST;
    const moments = undo(this.state, sender, { command, move: this.moment(first), later: [], at: 0 }, unexpectedRoll);
    return isRefused(moments) ? moments : moments[0];
  }

  /** Sends a command that must be accepted. */
  send(draft, sender = THE_DM) {
    return orThrow(this.attempt(draft, sender));
  }

  /** Sends a command that must be refused, and returns the refusal. */
  refusal(draft, sender = THE_DM) {
    const { refusal } = this.attempt(draft, sender);
    if (!refusal) throw new Error(`"${draft.type}" was accepted.`);
    return refusal;
  }

  advance(minutes, rolls = undefined) {
    return this.send({ type: "advance", minutes, rolls });
  }

  view(audience = "dm", at = this.seq) {
    return viewOf(this.states[at], audience, this.hindsight);
  }

  moment(seq = this.seq) {
    return { ...this.moments[seq - 1], hindsight: this.hindsight };
  }

  line(viewer = THE_DM, seq = this.seq) {
    return lineOf(this.moment(seq), viewer);
  }

  events(viewer = THE_DM, seq = this.seq) {
    return eventsOf(this.moment(seq), viewer);
  }

  /** A line's prose as plain text, or undefined for a secret one. */
  told(viewer = THE_DM, seq = this.seq) {
    const { prose } = this.line(viewer, seq);
    return prose && plainText(prose);
  }

  /** Adds a character, open unless it says otherwise, and returns a handle on it. */
  add({ name, character = name.toLowerCase(), hp = 30, ...rest }) {
    this.send({ type: "add-character", character, name, hp, visibility: "open", ...rest });
    return new TestCharacter(this, character);
  }
}

/** Sends commands for one character and reads it from the DM's view. Faces are given by purpose alone. */
export class TestCharacter {
  constructor(table, id) {
    this.table = table;
    this.id = id;
  }

  get view() {
    return this.table.view().characters[this.id];
  }

  /** The first caster. */
  get caster() {
    return Object.values(this.view.casters)[0];
  }

  /** What is left in each of the first caster's pools. */
  get pools() {
    return Object.fromEntries(Object.entries(this.caster.pools).map(([name, { now }]) => [name, now]));
  }

  get hp() {
    return this.view.hp;
  }

  get activity() {
    return this.view.activity;
  }

  get sheet() {
    return orThrow(sheetOf(this.table.state, THE_DM, this.id));
  }

  status(spell) {
    return this.caster.spells[spell]?.status;
  }

  /** The usual way to cast a spell. */
  way(spell) {
    return Object.values(this.caster.spells[spell].ways)[0];
  }

  rolls(faces) {
    const entries = Object.entries(faces ?? {}).map(([purpose, face]) => [`${this.id}/${purpose}`, [face].flat()]);
    return Object.fromEntries(entries);
  }

  draft(type, fields = {}, faces = undefined) {
    const who = type === "sleep" || type === "wake" ? { characters: [this.id] } : { character: this.id };
    return { type, ...who, rolls: this.rolls(faces), ...fields };
  }

  /** Returns the types of the entry's events. */
  send(type, fields = {}, faces = undefined) {
    return this.table.send(this.draft(type, fields, faces)).events.map((event) => event.type);
  }

  /** Returns the refusal's code. */
  refused(type, fields = {}, faces = undefined) {
    return this.table.refusal(this.draft(type, fields, faces)).code;
  }

  cast(spell, fields = {}, faces = undefined) {
    return this.send("cast", { spell, ...fields }, faces);
  }

  adjust(fields) {
    return this.send("adjust", fields);
  }

  /** Moves the clock, with faces for this character. */
  pass(minutes, faces = undefined) {
    return this.table.advance(minutes, this.rolls(faces));
  }

  /** Sleeps for a while and wakes. */
  nap(minutes, faces = undefined) {
    this.send("sleep");
    this.pass(minutes);
    this.send("wake", {}, faces);
  }

  forecast(spell, fields = {}) {
    return orThrow(
      forecast(this.table.state, THE_DM, { id: "odds", type: "cast", character: this.id, spell, ...fields }),
    );
  }
}

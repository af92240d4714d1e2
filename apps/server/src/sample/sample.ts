import { DAY, HOUR, type OpenedTable, type Refused } from "@dweomer/events";
import { refusalOfFault } from "../log/faults";
import type { Ports } from "../log/ports";
import { CRYPT_GUARD } from "./foes";
import { PARTY } from "./party";
import { type SampleTable, SCENES } from "./scenes";
import { openScriptedTable, type ScriptedTable } from "./scripted-table";

/** Long enough ago that whoever opens the sample begins a session of their own. */
const PLAYED_MS_AGO = 24 * 60 * 60_000;

async function gather(table: ScriptedTable): Promise<SampleTable> {
  const seats: Record<string, string> = {};
  for (const { player, character } of PARTY) {
    const owner = await table.seat(player);
    seats[character.character] = owner;
    await table.play({ type: "add-character", ...character, owner });
  }
  const act: SampleTable["act"] = (draft, faces) => table.play(draft, { seat: seats[draft.character], faces });
  return { ...table, seats, act, cast: (character, spell, faces) => act({ type: "cast", character, spell }, faces) };
}

export async function playSample(ports: Ports, id: string): Promise<SampleTable> {
  const setting = { id, name: "The Drowned Abbey", clock: 7 * DAY + 15 * HOUR, beganAt: ports.now() - PLAYED_MS_AGO };
  const table = await openScriptedTable(ports, setting);
  await table.play({ type: "begin-session", name: "The party gathers" });
  const sample = await gather(table);
  await table.play({ type: "save-encounter", encounter: "crypt", name: "The crypt guard", foes: CRYPT_GUARD });
  await table.play({ type: "begin-session", name: "The road to the abbey" });
  for (const scene of SCENES) await scene(sample);
  await table.play({ type: "end-session" });
  return sample;
}

/** A new table with a mixed party and an evening of play behind it. */
export async function openSample(ports: Ports): Promise<OpenedTable | Refused> {
  const id = ports.newId();
  try {
    return (await playSample(ports, id)).opened;
  } catch (error) {
    await ports.store.remove(id).catch((fault) => ports.report(fault, id));
    return refusalOfFault(ports, id, error);
  }
}

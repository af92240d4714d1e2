import type { Command, Draft, WantedRoll } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import type { Answer } from "./connection";
import { freshId } from "./fresh-id";

/** A face, or "rest" to have the server roll this die and any that follow. Undefined gives the command up. */
export type DieAnswer = number | "rest" | undefined;

export interface SenderPorts {
  deliver(command: Command): Promise<Answer>;
  /** The seq that the reader sees. */
  seq(): number | undefined;
  /** Holds the commands that have no answer yet, across a reload. */
  outbox: { read(): Command[]; write(commands: Command[]): void };
  askFace(roll: WantedRoll): Promise<DieAnswer>;
  /** Shows a refusal, and resolves to whether the offer beside it was taken. */
  tell(message: string, offer?: string): Promise<boolean>;
  mayForce: boolean;
}

export interface Sender {
  /** Sees a command through dice and refusals. `onWait` says whether it is under way just now. */
  send(draft: Draft, onWait: (waiting: boolean) => void): Promise<Answer>;
  /** Sends again whatever a reload cut short. The server knows the ids, so nothing is done twice. */
  resume(): void;
}

function withFace(command: Command, { key }: WantedRoll, face: number | "rest"): Command {
  if (face === "rest") return { ...command, rollRest: true };
  return { ...command, rolls: { ...command.rolls, [key]: [...(command.rolls?.[key] ?? []), face] } };
}

export function createSender({ deliver, seq, outbox, askFace, tell, mayForce }: SenderPorts): Sender {
  async function post(command: Command): Promise<Answer> {
    const others = (): Command[] => outbox.read().filter(({ id }) => id !== command.id);
    outbox.write([...others(), command]);
    const answer = await deliver(command);
    outbox.write(others());
    return answer;
  }

  async function settle(command: Command, onWait?: (waiting: boolean) => void): Promise<Answer> {
    onWait?.(true);
    const answer = await post(command);
    const refusal = isRefused(answer) ? answer.refusal : undefined;
    const face = refusal?.roll && (await askFace(refusal.roll));
    if (refusal?.roll && face) return settle(withFace(command, refusal.roll, face), onWait);
    onWait?.(false);

    if (!refusal || refusal.roll) return answer;
    if (!(mayForce && refusal.forceable)) void tell(refusal.message);
    else if (await tell(refusal.message, "Allow anyway")) return settle({ ...command, force: true }, onWait);
    return answer;
  }

  return {
    send(draft, onWait) {
      // Chat does not depend on the game, so a rewind cannot outdate it.
      const basedOn = draft.type === "say" ? undefined : seq();
      return settle({ basedOn, ...draft, id: freshId() }, onWait);
    },
    resume() {
      for (const command of outbox.read()) void settle(command);
    },
  };
}

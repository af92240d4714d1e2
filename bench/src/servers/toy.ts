import type { AddressInfo, Server } from "node:net";

/** All that the other servers do for a command: no rules, no secrets and no disk. */
export interface ToyMove {
  seq: number;
  caster: number;
  cost: number;
  text: string;
}

export const TOY_POOLS = [200, 200, 200, 200, 200, 200];

/** About 300 bytes as JSON. */
export function toyMove(seq: number): ToyMove {
  return { seq, caster: seq % TOY_POOLS.length, cost: 7, text: "x".repeat(256) };
}

export function manaAfter(mana: number, { cost }: ToyMove): number {
  return mana < cost ? 200 : mana - cost;
}

export function announce(server: Server): void {
  console.log(`http://localhost:${(server.address() as AddressInfo).port}/`);
}

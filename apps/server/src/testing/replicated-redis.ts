import { onTestFinished } from "vitest";
import { freePort } from "./process";
import { answers, type RedisProcess, startRedis, untilFormed } from "./redis";
import { type Relay, startRelay } from "./relay";

const QUICK_SYNC = ["--repl-diskless-sync-delay", "0"];

/** A primary and its replica, for as long as the test lasts. */
export interface ReplicatedRedis {
  /** What a node is started with. */
  url: string;
  primary: RedisProcess;
  replica: RedisProcess;
  /** The replica reaches the primary through this. */
  link: Relay;
  /** Makes the replica the primary, as an operator or a hosting service would. */
  promote(): Promise<void>;
  /** The same, while the old primary lives on as a replica. */
  swap(): Promise<void>;
}

export async function testRedis(...settings: string[]): Promise<RedisProcess> {
  const redis = await startRedis(...QUICK_SYNC, ...settings);
  onTestFinished(redis.remove);
  return redis;
}

/** A replica is listed as online a moment before it is sent writes, so this waits until it has one. */
async function untilInStep(primary: RedisProcess): Promise<void> {
  await answers(primary, ["INFO", "replication"], /state=online/);
  await primary.ask("FUNCTION", "FLUSH");
  await answers(primary, ["INFO", "replication"], /state=online,offset=[1-9]/);
}

/** One address leads to whichever is the primary. */
export async function replicatedRedis(): Promise<ReplicatedRedis> {
  const primary = await testRedis();
  const [link, address] = [await startRelay(primary.port), await startRelay(primary.port)];
  const replica = await testRedis("--replicaof", "127.0.0.1", `${link.port}`);
  await untilInStep(primary);
  async function promote(): Promise<void> {
    await replica.ask("REPLICAOF", "NO", "ONE");
    address.target = replica.port;
  }
  async function swap(): Promise<void> {
    await promote();
    await primary.ask("REPLICAOF", "127.0.0.1", `${replica.port}`);
  }
  return { url: address.url, primary, replica, link, promote, swap };
}

/** A cluster of three primaries. The first has the replica and every slot but two, and is the one in the URL. */
export async function replicatedCluster(): Promise<ReplicatedRedis> {
  const link = await startRelay(0);
  const nodes: RedisProcess[] = [];
  for (const slots of ["2 16383", "0 0", "1 1", undefined]) {
    const bus = `${await freePort()}`;
    const announced = nodes.length > 0 ? [] : ["--cluster-announce-port", `${link.port}`];
    const node = await testRedis("--cluster-enabled", "yes", "--cluster-port", bus, ...announced);
    if (slots) await node.ask("CLUSTER", "ADDSLOTSRANGE", ...slots.split(" "));
    await node.ask("CLUSTER", "SET-CONFIG-EPOCH", `${nodes.length + 1}`);
    for (const other of nodes) await other.ask("CLUSTER", "MEET", "127.0.0.1", `${node.port}`, bus);
    nodes.push(node);
  }
  const [primary, replica] = [nodes[0], nodes[3]] as [RedisProcess, RedisProcess];
  link.target = primary.port;
  await untilFormed(nodes);
  await answers(replica, ["CLUSTER", "REPLICATE", await primary.ask("CLUSTER", "MYID")], /OK/);
  await untilInStep(primary);
  for (const node of nodes) await answers(node, ["CLUSTER", "NODES"], /slave/);
  async function promote(): Promise<void> {
    await replica.ask("CLUSTER", "FAILOVER", "FORCE");
    await answers(replica, ["ROLE"], /^master/);
  }
  async function swap(): Promise<void> {
    await promote();
    await answers(primary, ["ROLE"], /^slave/);
  }
  return { url: primary.url, primary, replica, link, promote, swap };
}

import { ErrorReply } from "redis";
import { type Client, type Link, openLink } from "./link";
import { fieldOf, readReplication, replicaWaiter } from "./replication";
import { PROBE_EVEN_IF_FULL } from "./scripts";
import { checkSettings, UnsafeRedis } from "./settings";

/** A server that answers with one of these can no longer act as a primary. */
const UNFIT = /^(READONLY|NOREPLICAS|CLUSTERDOWN|MASTERDOWN|LOADING|UNBLOCKED)/;

export interface SendOptions {
  /** It may take long to send or to answer. */
  bulky?: boolean;
  /** Answer only once the online replicas have all that the command wrote or read, so that no failover can undo it. */
  replicated?: boolean;
}

/** One Redis primary that has passed its checks. */
export interface Primary {
  link: Link;
  /** Differs from one `Primary` to the next if the data may differ. */
  history: string;
  /** A client for subscriptions alone. */
  listener: Client;
  /** What the host should be told of its settings. */
  warnings: string[];
  send(command: string[], options?: SendOptions): Promise<unknown>;
  /** Runs one of the probe scripts, and waits for the replicas. */
  probe(script: string): Promise<unknown>;
}

function replicaError(): UnsafeRedis {
  return new UnsafeRedis("is a replica, which takes no writes: give the address of its primary.");
}

/** Rejects unless the server is a primary with safe settings, whose replicas confirm a write. */
export async function openPrimary(
  url: string,
  probeKey: () => string,
  onClosed: (reason: unknown) => void,
): Promise<Primary> {
  const link = openLink(url, onClosed);
  try {
    const [commands, waiter, listener] = [await link.openClient(), await link.openClient(), await link.openClient()];
    const [info, waiterInfo] = await link.watch(Promise.all([commands.info(), waiter.info("server")]));
    if (fieldOf(info, "run_id") !== fieldOf(waiterInfo, "run_id")) throw new Error("Its address leads to two servers");
    const { isPrimary, history } = readReplication(info);
    if (!isPrimary) throw replicaError();
    const warnings = await link.watch(checkSettings(commands, info));
    const waitForReplicas = replicaWaiter(link, waiter, probeKey);

    async function send(command: string[], { bulky, replicated }: SendOptions = {}): Promise<unknown> {
      try {
        if (!replicated) return await link.watch(commands.sendCommand(command), bulky);
        // Both go in one trip, which is the only one unless a replica is behind.
        const both = Promise.all([commands.sendCommand(command), commands.info("replication")]);
        const [reply, after] = await link.watch(both, bulky);
        const { isPrimary, isSettled, online } = readReplication(after);
        if (!isPrimary) throw replicaError();
        if (!isSettled) await waitForReplicas(online);
        return reply;
      } catch (error) {
        if (!(error instanceof ErrorReply) || UNFIT.test(error.message)) link.close(error);
        throw error;
      }
    }

    const probe = async (script: string): Promise<unknown> =>
      send(["EVAL", script, "1", probeKey()], { replicated: true });
    await probe(PROBE_EVEN_IF_FULL);
    // A user who may not subscribe is refused here, rather than left to hear nothing.
    const channel = probeKey();
    await link.watch(listener.sSubscribe(channel, () => undefined).then(() => listener.sUnsubscribe(channel)));
    return { link, history, listener, warnings, send, probe };
  } catch (error) {
    link.close(error);
    throw error;
  }
}

import { isIPv6 } from "node:net";
import slotOf from "cluster-key-slot";
import { openLink } from "./link";
import { fieldOf } from "./replication";

/** Which servers there are, each as a URL with the credentials. One Redis is a topology with one primary. */
export interface Topology {
  primaries: string[];
  /** Every node of a cluster, replicas too: any of them can tell the topology. */
  nodes: string[];
  primaryOf(key: string): string | undefined;
}

type Endpoint = [host: string | null, port: number];
type SlotRange = [first: number, last: number, primary: Endpoint, ...replicas: Endpoint[]];

function clusterOf(asked: string, ranges: SlotRange[]): Topology {
  function urlOf([host, port]: Endpoint): string {
    const url = new URL(asked);
    // A node that gives no host means the one by which it was reached.
    if (host) url.hostname = isIPv6(host) ? `[${host}]` : host;
    url.port = `${port}`;
    return url.href;
  }
  const owners = ranges.map(([first, last, primary]) => ({ first, last, url: urlOf(primary) }));
  return {
    primaries: [...new Set(owners.map(({ url }) => url))],
    nodes: [...new Set(ranges.flatMap(([, , ...nodes]) => nodes.map(urlOf)))],
    primaryOf(key) {
      const slot = slotOf(key);
      return owners.find(({ first, last }) => first <= slot && slot <= last)?.url;
    },
  };
}

export async function readTopology(url: string): Promise<Topology> {
  const link = openLink(url);
  try {
    const client = await link.openClient();
    const isCluster = fieldOf(await link.watch(client.info("cluster")), "cluster_enabled") === "1";
    if (!isCluster) return { primaries: [url], nodes: [], primaryOf: () => url };
    const ranges = await link.watch(client.sendCommand<SlotRange[]>(["CLUSTER", "SLOTS"]));
    if (ranges.length === 0) throw new Error("It is a node of a cluster that has no slots");
    return clusterOf(url, ranges);
  } finally {
    link.close();
  }
}

/** A key for probes that lies with this primary. */
export function probeKeyOf(topology: Topology, primary: string): string {
  if (!topology.primaries.includes(primary)) throw new Error("It is no longer a primary");
  for (let count = 0; ; count++) {
    const key = `dweomer:probe:${count}`;
    if (topology.primaryOf(key) === primary) return key;
  }
}

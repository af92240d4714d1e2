import { test as base } from "@playwright/test";
import { openTable, type TestTable } from "../../apps/server/src/testing/client";
import { type Server, startServer } from "./server";

export { expect } from "@playwright/test";

export interface LinkedTable extends TestTable {
  /** The address that opens this table with that key. */
  link(key: string): string;
}

interface Fixtures {
  openTable(body?: { name?: string; options?: object; clock?: number }): Promise<LinkedTable>;
  /** A fresh table with the default options. */
  table: LinkedTable;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  openTable: ({ server }, use) =>
    use(async (body) => {
      const table = await openTable(server.directUrl, server.hostKey, body);
      return { ...table, link: (key) => `${server.url}/t/${table.id}#${key}` };
    }),
  table: async ({ openTable }, use) => use(await openTable()),
});

import { expect, test } from "vitest";
import { testGame } from "../testing/table";
import { createTableRegistry } from "./table-registry";

test("news of a table that nobody here has used keeps it in memory only until the next heartbeat", async () => {
  const registry = createTableRegistry((await testGame()).ports);
  const [heardOf, used] = [registry.table("elsewhere"), registry.table("here")];
  await heardOf.hear("moved");
  await used.read(() => undefined);
  await registry.beat();
  expect(registry.table("elsewhere")).not.toBe(heardOf);
  expect(registry.table("here")).toBe(used);
});

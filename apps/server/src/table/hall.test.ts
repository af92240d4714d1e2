import { expect, test } from "vitest";
import { testGame } from "../testing/world";
import { createHall } from "./hall";

test("news of a table that nobody here has used keeps it in memory only until the next heartbeat", async () => {
  const hall = createHall((await testGame()).world);
  const [heardOf, used] = [hall.table("elsewhere"), hall.table("here")];
  await heardOf.hear("moved");
  await used.read(() => undefined);
  await hall.beat();
  expect(hall.table("elsewhere")).not.toBe(heardOf);
  expect(hall.table("here")).toBe(used);
});

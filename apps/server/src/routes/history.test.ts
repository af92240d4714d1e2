import { expect, test } from "vitest";
import { openTable, request } from "../testing/client";
import { refusal, wizard } from "../testing/game";
import { testServer } from "../testing/server";

async function sample() {
  const { url, hostKey } = await testServer();
  const { table, keys } = await (await request(`${url}/api/tables/sample`, hostKey, {})).json();
  const get = (path, key = keys.dm, id = table) => request(`${url}/api/tables/${id}/${path}`, key);
  return { url, hostKey, keys, get, ask: async (...asked) => (await get(...asked)).json() };
}

test("the sample table has six systems, and a session worth replaying", async () => {
  const { url, keys, ask, get } = await sample();
  const casters = Object.values((await ask("view")).characters).flatMap((each) => Object.values(each.casters));
  expect(new Set(casters.map(({ system }) => system)).size).toBe(6);
  expect((await ask("sessions", keys.watch)).sessions).toMatchObject([{ number: 1 }, { number: 2, ended: true }]);
  const { moments, corrections } = await ask("sessions/2/recap", keys.watch);
  expect(moments.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["fight", "interruption", "mishap", "camp", "burn"]),
  );
  expect((await ask(`entries/${corrections[0].seq}`)).command).toMatchObject({ spell: "Stone to Flesh" });
  expect(await ask(`entries/${corrections[0].seq}`, keys.watch)).toMatchObject(refusal("forbidden"));
  const markdown = await get("sessions/2/recap.md", keys.watch);
  expect(markdown.headers.get("content-disposition")).toBe('attachment; filename="the-drowned-abbey-session-2.md"');
  expect(await markdown.text()).toContain("Corrected: the d20 was 10, not 8.");
  expect(await ask("sessions/one/recap.md")).toMatchObject(refusal("invalid"));
  expect((await request(`${url}/api/tables/sample`, keys.dm, {})).status).toBe(403);
});

test("the DM exports a table, and the host imports it with new keys for every seat", async () => {
  const { url, hostKey, keys, ask, get } = await sample();
  expect(await ask("export", keys.watch)).toMatchObject(refusal("forbidden"));
  const file = await (await get("export")).text();
  const upload = async (key, body) => {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/octet-stream" };
    return (await fetch(`${url}/api/tables/import`, { method: "POST", headers, body })).json();
  };
  expect(await upload(keys.dm, file)).toMatchObject(refusal("forbidden"));
  expect(await upload(hostKey, `x${file.repeat(30)}`)).toMatchObject(refusal("invalid"));

  const copy = await upload(hostKey, file);
  expect(await ask("view", copy.keys.dm, copy.table)).toEqual(await ask("view"));
  expect(await ask("view", keys.dm, copy.table)).toMatchObject(refusal("forbidden"));
  const { seats } = await ask("keys", copy.keys.dm, copy.table);
  expect(Object.keys(seats).sort()).toEqual(Object.keys((await ask("keys")).seats).sort());
  const [[seat, key]] = Object.entries(seats);
  expect(await ask("me", key, copy.table)).toMatchObject({ role: "player", seat });
});

test("a recap downloads as the party's version, unless the DM asks for theirs", async () => {
  const { url, hostKey } = await testServer();
  const table = await openTable(url, hostKey);
  await table.send(wizard("lurker", { name: "Acererak", visibility: "hidden" }));
  await table.send({ type: "cast", character: "lurker", spell: "Fireball" });
  const get = (query, key) =>
    fetch(`${url}/api/tables/${table.id}/sessions/1/recap.md${query}`, { headers: { authorization: `Bearer ${key}` } });
  const text = async (query, key) => (await get(query, key)).text();
  expect(await text("", table.keys.dm)).toBe(await text("", table.keys.watch));
  expect(await text("?secrets=true", table.keys.dm)).toMatch(/For the DM only.*Acererak/s);
  expect((await get("?secrets=true", table.keys.watch)).status).toBe(403);
});

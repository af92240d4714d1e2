import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { testServer } from "../testing/server";

const SPELL = { name: "Glass Bridge", list: "wizard", level: 3 };

test("the room for a large body is for an id and spells alone", async () => {
  const { table } = await testServer();
  const message = async (body) => (await table.ask("spell-lists/import", undefined, body)).refusal.message;
  for (const body of ["Fireball 3", [SPELL]]) expect(await message(body)).toContain("must be an object");
  expect(await message({ id: "1", spells: [SPELL], rolls: {} })).toContain('no field called "rolls"');
  expect(await message({ id: "1", spells: [SPELL, { ...SPELL, level: 10 }] })).toContain('"spells.1.level"');
});

test("the key is checked before the body is read", async () => {
  const { url, table } = await testServer();
  const headers = { "content-type": "application/json", authorization: `Bearer ${table.keys.watch}` };
  const answer = await fetch(`${url}/api/tables/${table.id}/spell-lists/import`, {
    method: "POST",
    headers,
    body: "{",
  });
  expect(answer.status).toBe(403);
});

test("a key that is renewed while its list is on the way adds nothing", async () => {
  const { url, table } = await testServer();
  const headers = { "content-type": "application/json", authorization: `Bearer ${table.keys.dm}` };
  const upload = request(`${url}/api/tables/${table.id}/spell-lists/import`, { method: "POST", headers });
  const answered = once(upload, "response");
  upload.setHeader("expect", "100-continue").flushHeaders();
  await once(upload, "continue");
  await table.ask("keys/renew", undefined, { link: "dm" });
  upload.end(JSON.stringify({ id: "1", spells: [SPELL] }));
  expect((await answered)[0].resume().statusCode).toBe(403);
});

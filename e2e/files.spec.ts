import { button, download, expect, test, WREN } from "./screens";

/** As Notepad saves "Unicode", and as PowerShell redirects. */
const utf16 = (text: string) => ({
  name: "saved.json",
  mimeType: "application/json",
  buffer: Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
});

/** Chromium's `Blob.text` follows a byte-order mark. By the standard it reads UTF-8 alone. */
function followTheStandard() {
  Blob.prototype.text = async function () {
    return new TextDecoder().decode(await this.arrayBuffer());
  };
}

test("a character file that was saved again as UTF-16 is read", async ({ table, visit }) => {
  await table.send({ ...WREN, name: "Éadwyn" });
  const file = JSON.stringify(await table.ask("characters/wren/file"), undefined, 2);
  const page = await visit(table.link((await table.takeSeat("Ann")).key));
  await page.evaluate(followTheStandard);
  await button(page, "Bring one from a file").click();
  await page.getByLabel("Character file").setInputFiles(utf16(file));
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Éadwyn");
});

test("so is a file of house rules", async ({ table, visit }) => {
  const page = await visit(table.link(table.keys.dm));
  await page.evaluate(followTheStandard);
  await button(page, "House rules").click();
  const rules = JSON.parse((await download(button(page, "Save as a file"))).text);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Load a file").click()]);
  await chooser.setFiles(utf16(JSON.stringify({ ...rules, options: { ...rules.options, sleepBreakMinutes: 7 } })));
  await button(page, "Make these changes").click();
  await expect.poll(async () => (await table.view()).options.sleepBreakMinutes).toBe(7);
});

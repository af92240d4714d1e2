// Behind `npm run layers`: no folders form a circle, and each layer imports only what it may.
import { join } from "node:path";
import { importFaults } from "./imports.mjs";
import { ROOT } from "./programs.mjs";

/** @type {Record<string, import("./imports.mjs").Ban[]>} */
const BANS = {
  "packages/events": [],
  "packages/rules": [
    { rule: "engine/ imports only data/", from: /^engine\//, to: /^(?!(engine|data)\/)/ },
    { rule: "systems/ imports only engine/ and data/", from: /^systems\//, to: /^(?!(systems|engine|data)\/)/ },
    { rule: "Only index.ts imports systems/", from: /^(?!systems\/|index\.ts$)/, to: /^systems\// },
  ],
  "apps/server": [],
  "apps/web": [
    { rule: "client/ and ui/ import no features or screens", from: /^(client|ui)\//, to: /^(features|screens)\// },
    { rule: "features/ imports no screens", from: /^features\//, to: /^screens\// },
  ],
};

const asked = process.argv.slice(2);
for (const workspace of asked.length > 0 ? asked : Object.keys(BANS)) {
  const faults = await importFaults(join(ROOT, workspace, "src"), BANS[workspace] ?? []);
  for (const fault of faults) console.error(`${workspace}/src: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

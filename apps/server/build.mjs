import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { dweomer: "src/main.ts", "job-worker": "src/jobs/job-worker.ts" },
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  // Much of the bundle would be comments. Names are kept, so that a stack trace can still be read.
  minifyWhitespace: true,
  lineLimit: 200,
  // A native module cannot be bundled.
  external: ["libsql"],
  // In one file, the import of libsql would be lifted to the top and run before anything else.
  splitting: true,
  // The bundled CommonJS packages call `require` for Node's own modules.
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
});

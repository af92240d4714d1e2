import { build } from "esbuild";

await build({
  entryPoints: { dweomer: "src/main.ts" },
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  // A native module cannot be bundled.
  external: ["libsql"],
  // The bundled CommonJS packages call `require` for Node's own modules.
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
});

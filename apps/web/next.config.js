/** @type {import("next").NextConfig} */
export default {
  output: "export",
  // `npm run typecheck` does this, and a game should not wait for it to start.
  typescript: { ignoreBuildErrors: true },
};

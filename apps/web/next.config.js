// Building Dweomer on a host's machine must report nothing to anyone.
process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {import("next").NextConfig} */
export default {
  output: "export",
  // Without both of these, `next dev` writes an AGENTS.md into the checkout.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Fewer, larger scripts compress better, which takes about 3 kB off a phone's first load.
    turbopackChunking: { minChunkSize: 60_000 },
  },
  // `npm run typecheck` does this, and a game should not wait for it to start.
  typescript: { ignoreBuildErrors: true },
};

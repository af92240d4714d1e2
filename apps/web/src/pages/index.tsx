import dynamic from "next/dynamic";

/** What it shows depends on keys that only the browser holds, so nothing is rendered ahead. */
export default dynamic(async () => (await import("../home/home")).Home, { ssr: false });

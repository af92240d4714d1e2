import dynamic from "next/dynamic";

/** What it shows depends on keys that only the browser holds, so nothing is rendered ahead. */
export default dynamic(async () => (await import("../screens/home/home-screen")).HomeScreen, { ssr: false });

import dynamic from "next/dynamic";

/** One page for every table: the server answers `/t/:id` with it, and the browser reads the id from the address. */
export default dynamic(async () => (await import("../screens/table/table-page")).TablePage, { ssr: false });

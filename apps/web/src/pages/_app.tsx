import type { AppProps } from "next/app";
import Head from "next/head";
import type { ReactNode } from "react";
import { Queries } from "../app/queries";
import { SafetyNet } from "../app/safety-net";
import "../app/theme.css";

/** Next's pages router, because its app router would add a fifth to what a phone fetches before its first spell. */
export default function App({ Component }: AppProps): ReactNode {
  return (
    <Queries>
      <Head>
        <title>Dweomer</title>
        <meta
          name="viewport"
          content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content"
        />
      </Head>
      <SafetyNet>
        <Component />
      </SafetyNet>
    </Queries>
  );
}

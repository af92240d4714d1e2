import { Head, Html, Main, NextScript } from "next/document";
import type { ReactNode } from "react";

/** Runs before the first paint, so that a reader who chose daylight never sees a dark flash. */
const RESTORE_THEME = `document.documentElement.dataset.theme = localStorage.getItem("dweomer:theme") ?? "dark"`;

export default function Document(): ReactNode {
  return (
    <Html lang="en" data-theme="dark">
      <Head>
        <meta name="description" content="A shared table for role-playing groups who use house systems of magic." />
        <meta name="theme-color" content="#15100c" />
        <link rel="icon" href="/icon.svg" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <script>{RESTORE_THEME}</script>
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}

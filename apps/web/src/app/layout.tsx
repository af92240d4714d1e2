import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { Queries } from "./queries";
import "./theme.css";

export const metadata: Metadata = {
  title: "Dweomer",
  description: "A shared table for role-playing groups who use house systems of magic.",
};

export const viewport: Viewport = { themeColor: "#15100c", viewportFit: "cover", interactiveWidget: "resizes-content" };

/** Runs before the first paint, so that a reader who chose daylight never sees a dark flash. */
const RESTORE_THEME = `document.documentElement.dataset.theme = localStorage.getItem("dweomer:theme") ?? "dark"`;

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" data-theme="dark" suppressHydrationWarning>
      <head>
        <script>{RESTORE_THEME}</script>
      </head>
      <body>
        <Queries>{children}</Queries>
      </body>
    </html>
  );
}

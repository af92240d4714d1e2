import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { useOtherTheme } from "./theme";

export function ThemeButton(): ReactNode {
  const [other, change] = useOtherTheme();
  const label = `Use the ${other} theme`;
  return (
    <Button variant="quiet" aria-label={label} title={label} onClick={change}>
      {other === "light" ? <Sun /> : <Moon />}
    </Button>
  );
}

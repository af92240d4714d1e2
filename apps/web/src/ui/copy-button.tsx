import { Check, Link } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "./button";
import { toast } from "./toast";

/** Plain http has no `navigator.clipboard`, but the older command works everywhere. */
function copy(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(document.body);
  document.addEventListener("copy", fill, { once: true });
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return copied;
}

export function CopyButton({ link, children, ...rest }: { link: string } & ButtonProps): ReactNode {
  const [copied, setCopied] = useState<string>();
  function click(): void {
    if (copy(link)) setCopied(link);
    else toast(`This browser would not copy it. The link is ${link}`);
  }
  return (
    <Button onClick={click} onBlur={() => setCopied(undefined)} {...rest}>
      {copied === link ? <Check /> : <Link />}
      <span aria-live="polite">{copied === link ? "Copied" : children}</span>
    </Button>
  );
}

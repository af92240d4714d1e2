import type { Refused } from "@dweomer/events";
import { bearer, UNREACHABLE } from "./api";

/** `fetch` cannot tell how much has been sent. `onSent` is given a share, from 0 to 1. */
export function upload<Answer>(
  url: string,
  key: string,
  file: File,
  onSent: (share: number) => void,
): Promise<Answer | Refused> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    request.setRequestHeader("authorization", bearer(key));
    request.setRequestHeader("content-type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
    request.onloadend = () => resolve(request.response ?? UNREACHABLE);
    request.send(file);
  });
}

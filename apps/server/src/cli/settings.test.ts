import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("by default the server is private, rate-limited, and keeps its data outside the checkout", () => {
  const settings = readSettings([], {});
  expect(settings).toMatchObject({ lan: false, openHouse: false, rateLimit: 20 });
  expect(settings.data).not.toContain(process.cwd());
});

test("a flag beats its variable", () => {
  const env = { DWEOMER_PORT: "1", DWEOMER_OPEN_HOUSE: "1", DWEOMER_PUBLIC_URL: "https://dweomer.example/" };
  expect(readSettings(["serve", "--port", "2", "--lan"], env)).toMatchObject({
    port: 2,
    lan: true,
    openHouse: true,
    publicUrl: "https://dweomer.example",
  });
});

test.each([
  [["--port", "many"], {}, "--port must be a whole number."],
  [["--port", "70000"], {}, "--port must be at most 65535."],
  [["--public-url", "dweomer.example"], {}, "--public-url must start with http:// or https://."],
  [["--public-url", "https://dweomer.example/game"], {}, "--public-url must have no path"],
  [[], { DWEOMER_LAN: "perhaps" }, "DWEOMER_LAN must be true or false."],
  [["--redis", "localhost:6379"], {}, "--redis must start with redis://"],
  [["--trust-proxy", "true"], {}, "--trust-proxy must list addresses"],
  [["--trust-proxy", "1"], {}, "--trust-proxy must list addresses"],
  [["--prot", "1"], {}, "--prot is not an option, so see --help."],
  [["--host-key=seen-by-every-process"], {}, "--host-key is not an option"],
  [["--port"], {}, "--port needs a value."],
  [["--port", "-1"], {}, "--port must be a whole number."],
  [["--data", "--lan"], {}, "--data needs a value."],
  [["--lan=false"], {}, "--lan takes no value."],
  [["now"], {}, '"serve now" is not a command'],
])("a mistake in %j %j is named", (flags, env, message) => {
  expect(() => readSettings(["serve", ...flags], env)).toThrow(message);
});

// The program and the static site must be built first. `docs/testing.md` says how.

import { defineConfig } from "@playwright/test";
import type { Circumstances } from "./tests/fixtures";

const desktop = { viewport: { width: 1440, height: 860 } };
const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const parts = "parts/*.spec.ts";
const alsoWithAServer = [parts, "shared.spec.ts", "replay.spec.ts", "modules.spec.ts"];

export default defineConfig<Circumstances>({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" },
  },
  projects: [
    { name: "server, desktop", testMatch: [...alsoWithAServer, "prompts.spec.ts", "homebrew.spec.ts"], use: desktop },
    { name: "server, phone", testMatch: alsoWithAServer, use: phone },
    { name: "server, keyboard", testMatch: [parts, "shared.spec.ts"], use: { ...desktop, hands: "keyboard" } },
    {
      name: "site, desktop",
      testMatch: [parts, "download.spec.ts", "size.spec.ts"],
      use: { ...desktop, transport: "site" },
    },
    { name: "site, phone", testMatch: parts, use: { ...phone, transport: "site" } },
    { name: "firefox", testMatch: "firefox.spec.ts" },
  ],
});

// Each test gets a folder, a host and a browser's storage of its own.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { type Host, startFileHost, startServer } from "./hosts";
import { type Hands, User } from "./user";

export type Circumstances = { transport: "server" | "site"; hands: Hands };

export const test = base.extend<Circumstances & { home: string; host: Host; user: User }>({
  transport: ["server", { option: true }],
  hands: ["pointer", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async home({}, use) {
    const home = await mkdtemp(join(tmpdir(), "sandtable-"));
    await use(home);
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  },
  async host({ transport, home }, use) {
    const host = await (transport === "site" ? startFileHost() : startServer(home));
    await use(host);
    await host.stop();
  },
  async user({ page, hands }, use) {
    const user = new User(page, hands);
    await use(user);
    expect(user.troubles).toEqual([]);
  },
});

export { expect };

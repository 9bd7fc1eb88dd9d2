import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { SITE } from "./hosts";

test("the static site is under 3 MB, compressed as a file host would", () => {
  const bytes = readdirSync(SITE).reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
  console.log(`The static site is ${bytes} bytes with gzip.`);
  expect(bytes).toBeLessThan(3_000_000);
});

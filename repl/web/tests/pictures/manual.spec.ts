// Takes the manual's pictures.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, test } from "../fixtures";
import { PROGRAM } from "../hosts";

async function take(page: Page, name: string) {
  await page.mouse.move(0, 0);
  const file = join(import.meta.dirname, "../../../../docs", name);
  execFileSync("pngquant", ["--force", "--strip", "--output", file, "192", "-"], { input: await page.screenshot() });
}

test("the workbench", async ({ host, user, page }) => {
  await user.visit(host.url);
  await user.point("the_great_flat:15", "To where?", "The Great Flat");
  await user.pick("5");
  await expect(page.locator(".quote")).toContainText("turns Caladan low");
  await take(page, "workbench.png");
});

test("the replay page", async ({ home, user, page }) => {
  execFileSync(PROGRAM, ["report", "whole_game_advanced", "-o", "page.html"], { cwd: home });
  await user.visit(pathToFileURL(join(home, "page.html")).href);
  await user.activate((await user.panel("Battles")).getByRole("button").nth(1));
  await user.panel("Seats");
  await expect(page.locator(".battle-card")).toBeVisible();
  await take(page, "report.png");
});

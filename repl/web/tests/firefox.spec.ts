// Playwright drives only a Firefox of its own making, so Debian's is driven by Puppeteer.

import puppeteer from "puppeteer-core";
import { expect, test } from "./fixtures";

for (const transport of ["server", "site"] as const) {
  test.describe(transport, () => {
    test.use({ transport });
    test("a shipment is made on the map, and every other part opens", async ({ host }) => {
      const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath,
        defaultViewport: { width: 1440, height: 860 },
      });
      try {
        const page = await browser.newPage();
        const errors: unknown[] = [];
        page.on("pageerror", (error) => errors.push(error));
        const press = (tag: string, words: string) =>
          page
            .locator(`::-p-xpath(//${tag}[starts-with(normalize-space(), "${words}")][not(@aria-disabled="true")])`)
            .click();
        const shows = (words: string) => expect.poll(() => page.$eval("body", (it) => it.textContent)).toContain(words);

        await page.goto(host.url);
        await page.locator('.lit[data-place="giedi_prime"]').click();
        await press("label", "3");
        await press("button", "Do it");
        await shows("Atreides ships 3 forces from Caladan to Giedi Prime");
        await shows("Move 1 of 1");
        await press("a", "Play");
        await press("button", "Start the game");
        await shows("Keep one traitor");
        await press("a", "Learn");
        await press("a", "Start lesson 1");
        await shows("Lesson 1, part 1");
        await press("a", "Script");
        await press("button", "Run");
        await shows("1 of 1 test passed.");
        await press("a", "Rules");
        await press("a", "who occupies a homeworld");
        await shows("occupation.occupier");
        expect(errors).toEqual([]);
      } finally {
        await browser.close();
      }
    });
  });
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures";

const read = (path: string) => readFileSync(join(import.meta.dirname, path), "utf8");

test("every kind of prompt is answered through the page's own controls", async ({ host, user, page }) => {
  const catalog = read("../../../core/src/catalog/prompt_kind.rs");
  const kinds = [...catalog.matchAll(/^ +\w+ "(\w+)" "\w+",$/gm)].map(([, id]) => id);
  expect(kinds.length).toBeGreaterThan(20);
  await user.visit(`${host.url}#/script`);
  await user.write("Script", read("prompts.rhai"));
  await user.press("Run");
  await expect(page.getByText(`${kinds.length} of ${kinds.length} tests passed.`)).toBeVisible();

  for (const kind of kinds) {
    await test.step(`${kind}`, async () => {
      await page.goto(`${host.url}#/script/first.rhai`);
      await user.follow(new RegExp(`^Game \\d+: ${kind}$`));
      await user.press("Go on from its end");
      const action = page.getByRole("region", { name: "Action" });
      await expect(action).toHaveAttribute("data-prompt", `${kind}`);

      if ((await action.locator("[data-row], .quote").count()) === 0) {
        await user.activate(
          action
            .locator(".offers")
            .getByRole("button", { name: /^(?!Pass|Keep all|Suggest)/ })
            .first(),
        );
      }
      for (const row = action.locator("[data-row=open]").first(); await row.isVisible(); await user.settle()) {
        const choice = row.getByRole("radio").last();
        if (await choice.isVisible()) await choice.check();
        else await row.getByRole("combobox").selectOption({ index: 1 });
      }
      await user.press("Do it");
      await expect(page.getByText("Move 1 of 1")).toBeVisible();
      await expect((await user.panel("Moves")).locator("[aria-current=true]")).not.toContainText("passes");
    });
  }
});

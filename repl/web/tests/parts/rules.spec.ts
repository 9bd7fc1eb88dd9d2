import { expect, test } from "../fixtures";

test("a question finds its rule, which links to others", async ({ host, user, page }) => {
  await user.visit(`${host.url}#/rules`);
  await user.write("Ask about the rules in your own words", "who occupies a homeworld");
  await expect(page.getByRole("article").first()).toContainText("occupation.occupier");
  await user.audit();
  await user.follow("The spice for occupying a Homeworld");
  await user.reload();
  await expect(page.getByRole("article")).toContainText("occupation.income");
  await page.goBack();
  await expect(page.getByRole("article").first()).toContainText("occupation.occupier");
});

import { expect, test } from "../fixtures";

test("a game against bots is begun, kept across a reload, undone and stepped through", async ({ host, user, page }) => {
  const action = page.getByRole("region", { name: "Action" });
  await user.visit(`${host.url}#/play`);
  await user.audit();
  await user.press("Start the game");
  await expect(action).toHaveAttribute("data-prompt", "keep_traitor");
  await user.activate(action.getByRole("radio").first());
  await user.audit();
  await user.press("Do it");
  while ((await action.getAttribute("data-prompt")) !== "bid") {
    await user.press("Suggest");
    await user.press("Do it");
  }

  await user.reload();
  await expect(action).toHaveAttribute("data-prompt", "bid");
  const seats = await user.panel("Seats");
  await expect(seats.getByRole("region", { name: "Atreides" })).toContainText("Traitors");
  await expect(seats.getByRole("region", { name: "Harkonnen" })).toContainText("Spice, by your count");
  await expect(seats.getByRole("region", { name: "Harkonnen" })).not.toContainText("Traitors");

  await user.panel("Story");
  await user.press("Step through the game");
  await user.key("Home");
  await expect(page.getByRole("heading", { name: "Turn 1, Setup" })).toBeVisible();
  await user.press("Back to the game");
  await user.panel("Play");
  await expect(action.getByText(/^On auction:/)).toBeInViewport();
  const question = await action.innerText();
  await user.press("Pass");
  await user.press("Undo");
  await expect(action).toHaveText(question, { useInnerText: true });
});

test("two people hand one screen around", async ({ host, user, page }) => {
  await user.visit(host.url);
  await user.panel("Share");
  await user.press("Play on from here");
  await user.choose("Harkonnen", "A person");
  await user.press("Start the game");
  await expect(await user.panel("Seats")).not.toContainText(/Crysknife|Chaumas/);
  await user.panel("Play");
  await user.press(/^I play Atreides/);
  await expect(await user.panel("Seats")).toContainText("Crysknife");
  await expect(page.locator("main")).not.toContainText("Chaumas");
});

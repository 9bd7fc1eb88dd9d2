import { expect, test } from "./fixtures";
import { startServer } from "./hosts";
import { User } from "./user";

/** Runs in the page. Playwright's own record can lack a reply that is read as a stream, as the page reads them. */
function keepReplies() {
  const replies: string[] = [];
  const plainFetch = fetch;
  const keepingFetch: typeof fetch = async (...request) => {
    const response = await plainFetch(...request);
    const index = replies.push("") - 1;
    const kept = new WritableStream<string>({
      write(text) {
        replies[index] += text;
      },
    });
    // The page may abort a request, and what had come by then is already kept.
    response
      .clone()
      .body?.pipeThrough(new TextDecoderStream())
      .pipeTo(kept)
      .catch(() => {});
    return response;
  };
  Object.assign(window, { replies, fetch: keepingFetch });
}

test("two browsers play a shared game through a restart of the server", async ({
  home,
  user: host,
  browser,
  hands,
}) => {
  let server = await startServer(home, 0, "--share");
  const players: User[] = [];
  try {
    await host.visit(server.url);
    await host.panel("Share");
    await host.press("Play on from here");
    await host.choose("Harkonnen", "A person");
    await host.press("Start the game");
    for (const seat of ["Atreides", "Harkonnen"]) {
      await host.press(seat);
      await expect(host.find("img", "The link as a QR code")).toBeVisible();
      await host.audit();
      const link = new URL(await host.find("textbox", "The link").inputValue());
      link.hostname = "127.0.0.1";
      await host.press("Close");
      const player = new User(await (await browser.newContext()).newPage(), hands);
      players.push(player);
      await player.page.addInitScript(keepReplies);
      await player.visit(link.href);
    }
    const [atreides, harkonnen] = players as [User, User];
    await expect(await atreides.panel("Seats")).toContainText("Crysknife");
    await expect(await host.panel("Seats")).not.toContainText(/Crysknife|Chaumas/);
    await expect(await harkonnen.panel("Play")).toContainText("Waiting for Atreides.");
    await expect(harkonnen.page.getByRole("navigation", { name: "Parts" }).getByRole("link")).toHaveText([
      "Play",
      "Rules",
    ]);
    await harkonnen.audit();

    await atreides.panel("Play");
    await atreides.point("basin:9", "To where?", "Basin");
    await atreides.pick("3");
    await atreides.press("Do it");
    for (const user of [host, harkonnen]) await expect(user.counters("basin:9")).toHaveText([/Atreides.* 3/]);

    await server.stop();
    await expect(harkonnen.page.getByRole("alert")).toContainText("The server cannot be reached.");
    server = await startServer(home, Number(new URL(server.url).port), "--share");
    await expect(atreides.page.getByRole("alert")).toHaveCount(0);
    await atreides.press("Pass");
    await harkonnen.point("arsunt:11", "To where?", "Arsunt 11");
    await harkonnen.pick("2");
    await harkonnen.press("Do it");
    for (const user of [host, atreides]) await expect(user.counters("arsunt:11")).toHaveText([/Harkonnen.* 2/]);

    const traffic = await harkonnen.page.evaluate<string>("replies.join()");
    expect(traffic).toContain("Chaumas");
    expect(traffic).not.toContain("Crysknife");
    expect(players.flatMap(({ troubles }) => troubles)).toEqual([]);
  } finally {
    await Promise.all([server.stop(), ...players.map(({ page }) => page.context().close())]);
  }
});

// The optional modules, from a new game and from a position that is laid out by pointing.

import { expect, test } from "./fixtures";

test("a new game with Leader Skills begins with the choice of one", async ({ host, user, page }) => {
  await user.visit(`${host.url}#/play`);
  await user.unfold("Change the factions and the rules");
  await user.choose("Modules", "Leader Skills");
  await user.press("Start the game");
  await user.activate(page.getByRole("group", { name: "Which skill do you keep?" }).getByRole("radio").first());
  await user.pick(/^Gurney Halleck/);
  await user.audit();
  await user.press("Do it");
  const skill = (await user.panel("Seats")).getByRole("button", { name: /Gurney Halleck, in front of the shield/ });
  await user.activate(skill);
  await expect(page.getByRole("dialog").getByRole("article")).toHaveCount(2);
});

const REVEAL = `let g = position(#{
  seats: ["emperor", "harkonnen"], modules: ["discoveries", "nexus_cards"], phase: "collection", next_storm: 2,
  discoveries: #{ pasty_mesa: "orgiz_processing_station" }, nexus_cards: #{ harkonnen: "emperor" },
  forces: #{ emperor: #{ "pasty_mesa:7": 5 } },
});
g.act("emperor", power("discovery.reveal"));`;

test("a location comes onto the map when it is revealed", async ({ host, user, page }) => {
  const location = page.locator('[data-place="orgiz_processing_station"]');
  await user.visit(`${host.url}#/script`);
  await user.write("Script", REVEAL);
  await user.press("Run");
  await user.follow(/^Game 1/);
  await expect(user.counters("pasty_mesa:7")).toHaveText([/Emperor: 5/, /Smuggler token/]);
  await expect(location).toHaveCount(0);
  await user.key("End");
  await expect(location).toHaveCount(1);
  await expect(await user.panel("Seats")).toContainText("Emperor (Betrayal)");
  await user.audit();
});

test("a location is laid out, and shipped to by pointing at it", async ({ host, user }) => {
  await user.visit(host.url);
  await user.press(/^Studies/);
  await user.press("An empty board");
  await user.unfold("Seats and rules");
  await user.choose("Modules", "Discoveries");
  await user.choose("Place", "Gara Kulon");
  await user.choose("Location revealed", "Shrine");
  await user.press("Act");
  await user.point("shrine", "To where?", "Shrine");
  await user.pick("3");
  await user.press("Do it");
  await expect(user.counters("shrine")).toHaveText([/: 3/]);
});

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../fixtures";

test("a lesson is taken on the map, and its progress is kept", async ({ host, user, page }) => {
  const lesson = page.getByRole("tabpanel", { name: "Lesson" });
  await user.visit(`${host.url}#/learn`);
  await user.audit();
  await user.follow(/Invading a world/);
  await user.write("Your answer, as a number", "10");
  await user.press("Answer");
  await expect(lesson).toContainText("Not 10.");
  await user.write("Your answer, as a number", `${5 * 1}`);
  await user.press("Answer");

  await expect(lesson).toContainText("Right: the answer is 5.");
  await user.press("Go on");
  await user.press(/^no$/i);
  await user.press("Go on");
  await user.reload();
  await expect(lesson).toContainText("part 2 of 3");
  await user.press(/^no$/i);
  await user.press("Go on");

  await user.press("Suggest");
  await expect(page.getByRole("dialog")).toContainText("does not know this lesson's goal");
  await expect(page.getByRole("dialog")).toContainText(/Why: \S/);
  await user.audit();
  await user.press("Close");

  await user.choose("From where?", "Tuek");
  await user.point("giedi_prime", "To where?", "Giedi Prime");
  await user.pick("6");
  await user.audit();
  await user.press("Do it");
  await expect(page.locator('[data-place="giedi_prime"]')).toContainText(/Guild.* 6/);
  await expect(lesson).toContainText("That meets the goal.");

  while (await lesson.isVisible()) await user.press(/^(Go on|Show me)$/);
  await user.reload();
  await expect(user.find("link", /^8\. Invading a world/)).toContainText("Done");
});

test("a teacher's folder opens, and its words stay words", async ({ host, user, page, home }) => {
  const words = "<img src=x onerror=alert(1)> Écaz";
  const lesson = `lesson("${words}", || {
      scene(position(#{ seats: ["guild", "ecaz"] }), "guild", "${words}");
      guess("What do 2 forces cost?", #{ answer: |g| g.quote("guild", ship(#{ to: "basin", forces: 2 })), expect: 2 });
  });`;
  await mkdir(join(home, "club"));
  await writeFile(join(home, "club/first.rhai"), `\ufeff${lesson}`.replaceAll("\n", "\r\n"), "utf16le");
  await user.visit(`${host.url}#/learn`);
  await page.locator("input[type=file]").setInputFiles(join(home, "club"));
  await user.follow(/^Start lesson 1/);
  await expect(page.getByRole("tabpanel", { name: "Lesson" }).locator(".note.prose")).toHaveText(words);
  await expect(page.locator("img")).toHaveCount(0);
});

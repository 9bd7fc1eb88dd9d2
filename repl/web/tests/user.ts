// Somebody at the page. The same test is run with a pointer and with the keyboard alone.

import { expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

export type Hands = "pointer" | "keyboard";
type Name = string | RegExp;

/** More stops than any page has. */
const MOST_TABS = 400;

export class User {
  /** Errors in the page, and requests to any host but the page's own. */
  readonly troubles: string[] = [];
  private origin = "";

  constructor(
    readonly page: Page,
    readonly hands: Hands,
  ) {
    page.on("pageerror", (error) => this.troubles.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/i.test(message.text()) && this.troubles.push(message.text()),
    );
    page.on("request", (request) => new URL(request.url()).origin === this.origin || this.troubles.push(request.url()));
    page.on("dialog", (dialog) =>
      dialog.type() === "confirm" ? dialog.accept() : this.troubles.push(dialog.message()),
    );
  }

  async visit(url: string) {
    this.origin = new URL(url).origin;
    await this.page.goto(url);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until the page has its answer to the last thing that was done. */
  async settle() {
    await this.page.evaluate(() => new Promise((next) => requestAnimationFrame(() => setTimeout(next))));
    await this.page.waitForFunction(
      () => document.querySelector("main > *") && !document.querySelector("[aria-busy=true], .waiting"),
    );
  }

  /** What is in an open dialog hides the rest. */
  private get front(): Locator {
    return this.page.locator("body, dialog").last();
  }

  find(role: Parameters<Page["getByRole"]>[0], name: Name): Locator {
    return this.front.getByRole(role, { name, exact: true }).first();
  }

  private async tabTo(target: Locator) {
    const hasFocus = (it: Element) => {
      const focused = document.activeElement;
      // Tab reaches one of a group of radio buttons or tabs, and the arrow keys reach the rest.
      return it.matches("[type=radio], [role=tab]")
        ? it.closest("fieldset, [role=tablist]")?.contains(focused)
        : it === focused;
    };
    const isBehind = (it: Element) =>
      document.activeElement?.compareDocumentPosition(it) === Node.DOCUMENT_POSITION_PRECEDING;
    const key = (await target.evaluate(isBehind)) ? "Shift+Tab" : "Tab";
    // The target is looked up at each step, since the page may draw it afresh meanwhile.
    for (let tabs = 0; !(await target.evaluate(hasFocus)); tabs += 1) {
      expect(tabs, `the keyboard cannot reach ${target}`).toBeLessThan(MOST_TABS);
      await this.page.keyboard.press(key);
    }
  }

  async activate(target: Locator) {
    await expect(target).toBeEnabled();
    if (this.hands === "pointer") {
      await target.click();
    } else {
      await this.tabTo(target);
      const isInAGroup = await target.evaluate((it) => it.matches("[type=radio], [role=tab]"));
      while (!(await target.evaluate((it) => it === document.activeElement))) await this.key("ArrowRight");
      await this.page.keyboard.press(isInAGroup ? "Space" : "Enter");
    }
    await this.settle();
  }

  press = (name: Name) => this.activate(this.find("button", name));
  follow = (name: Name) => this.activate(this.find("link", name));
  pick = (name: Name) => this.activate(this.find("radio", name));
  unfold = (words: string) => this.activate(this.front.locator("summary", { hasText: words }).first());

  /** Brings a panel to the front, and returns it. On a desk, the first has a column to itself. */
  async panel(name: string): Promise<Locator> {
    await expect(this.page.getByRole("tabpanel").first()).toBeVisible();
    const panel = this.page.getByRole("tabpanel", { name, exact: true });
    if (!(await panel.isVisible())) await this.activate(this.find("tab", name));
    return panel;
  }

  async key(key: string) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Chooses the first option of a list that begins with these words. */
  async choose(list: Name | Locator, words: string) {
    const select = typeof list === "string" || list instanceof RegExp ? this.find("combobox", list) : list;
    const wanted = select
      .locator("option")
      .filter({ hasText: new RegExp(`^${words}`) })
      .first();
    const value = (await wanted.getAttribute("value")) ?? "";
    if (this.hands === "pointer") {
      await select.selectOption(value);
    } else {
      await this.tabTo(select);
      await this.page.keyboard.press("Space");
      await this.page.keyboard.type(words);
      await this.page.keyboard.press("Enter");
    }
    await this.settle();
  }

  /** Replaces what a field or the editor holds. */
  async write(name: Name, text: string) {
    const field = this.find("textbox", name).or(this.find("spinbutton", name)).or(this.find("searchbox", name));
    await (this.hands === "pointer" ? field.click() : this.tabTo(field));
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.settle();
  }

  /** Clicks where the place is drawn, or chooses its name from the list that stands for the map. */
  async point(place: string, list: Name, name: string) {
    if (this.hands === "keyboard") return this.choose(list, name);
    const piece = this.page.locator(`[data-place="${place}"]`);
    if (await piece.evaluate((it) => it instanceof HTMLElement)) return this.activate(piece);
    const spot = await piece.evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      const grid = Array.from({ length: 60 * 60 }, (_, n) => ({
        x: x + (width * (n % 60)) / 60,
        y: y + (height * Math.floor(n / 60)) / 60,
      }));
      const hits = (x: number, y: number) => document.elementFromPoint(x, y) === it;
      return grid.find(({ x, y }) => hits(x, y) && hits(x + 2, y + 2) && hits(x - 2, y - 2));
    });
    if (!spot) throw new Error(`No part of ${name} can be clicked.`);
    await this.page.mouse.click(spot.x, spot.y);
    await this.settle();
  }

  /** What stands in a place, as the map's tooltips give it. */
  counters = (place: string) => this.page.locator(`[data-counters="${place}"] title`);

  /** That the page fits its screen, and that axe-core finds no serious fault in it. */
  async audit() {
    await this.settle();
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      this.page.viewportSize()?.width ?? 0,
    );
    if (this.hands === "keyboard") return;
    if (!(await this.page.evaluate("window.axe !== undefined"))) await this.page.evaluate(axe.source);
    const { violations } = (await this.page.evaluate(
      "axe.run({ resultTypes: ['violations'], preload: false })",
    )) as axe.AxeResults;
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
    ).toEqual([]);
  }
}

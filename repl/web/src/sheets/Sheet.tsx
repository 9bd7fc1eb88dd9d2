// A faction's sheet, and the rules that are on no sheet.

import { colours } from "../board/table";
import type { PrintedFaction, PrintedRule, Sheets } from "../protocol";

function RuleEntry({ rule: { title, text, terms } }: { rule: PrintedRule }) {
  return (
    <p class="advantage">
      <b>{title}.</b> {text} {terms && <i>{terms}</i>}
    </p>
  );
}

export function FactionSheet({ faction }: { faction: PrintedFaction }) {
  const { livery, forces, elites, spice, free_revival, start, advantages, leaders, world } = faction;
  const figures = [
    ["Forces", elites > 0 ? `${forces} (${elites}★)` : forces],
    ["Spice", spice],
    ["Free revival", free_revival],
  ];
  return (
    <section class="sheet" style={colours(livery)} aria-label={`The sheet of ${livery.name}`}>
      <header>
        <span class="seal" aria-hidden="true">
          {livery.mark}
        </span>
        <h2>{livery.name}</h2>
      </header>
      <dl class="figures">
        {figures.map(([title, figure]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p>
        <b>At the start:</b> {start}
      </p>
      <p>
        <b>Homeworld:</b> {world.name}.
      </p>
      <p>
        <b>Leaders:</b> {leaders.map(([name, strength]) => `${name} (${strength})`).join(", ")}.
      </p>
      {advantages.map(([heading, rules]) => (
        <div key={heading} class="part">
          <h3>{heading}</h3>
          {rules.map((rule) => (
            <RuleEntry key={rule.title} rule={rule} />
          ))}
        </div>
      ))}
    </section>
  );
}

export function HouseRules({ sheets: { house_rules, params } }: { sheets: Sheets }) {
  if (house_rules.length + params.length === 0) return null;
  return (
    <section class="sheet" aria-label="House rules">
      <header>
        <h2>House rules</h2>
      </header>
      {params.length > 0 && (
        <p>
          <b>Played with:</b> {params.join("; ")}.
        </p>
      )}
      {house_rules.map((rule) => (
        <RuleEntry key={rule.title} rule={rule} />
      ))}
    </section>
  );
}

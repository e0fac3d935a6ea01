// What a GM changes with no command: a sheet's own fields, a setting, or a RollTable.
import { Immer } from "immer";
import { characterOf, type Campaign } from "../../src/rules/campaign/campaign.ts";
import { FOE_TRAITS, isFoe } from "../../src/rules/campaign/foe.ts";
import type { OwnTable, Prize } from "../../src/rules/campaign/own-table.ts";
import { GOODS } from "../../src/rules/campaign/map/terrain.ts";
import { MAX_RANK, SKILLS } from "../../src/rules/campaign/skills.ts";
import type { Id } from "../../src/rules/core/actor.ts";
import { keysOf } from "../../src/rules/core/records.ts";
import { DECIDERS, RULE_SETTINGS } from "../../src/rules/core/settings.ts";
import { RUNES } from "../../src/rules/items/runes.ts";
import { itemFor } from "../../src/rules/items/stock.ts";
import { GIFTS, patternOf, tableUuid, type TABLES } from "./move.ts";
import type { Random } from "./random.ts";

export type HandEdit = (campaign: Campaign, random: Random) => unknown;

// Only the audit freezes, since it takes whatever is frozen to have been checked.
const immer = new Immer({ autoFreeze: false });

export function edited(campaign: Campaign, random: Random, edit: HandEdit): Campaign {
  return immer.produce(campaign, (draft) => void edit(draft, random));
}

function table(name: string, formula: string, ...prizes: Prize[]): OwnTable {
  const rows = prizes.map((prize, place) => ({ low: place + 1, high: place + 1, name, text: "1d3", prize }));
  return { name, formula, rows };
}

/** One table has every kind of result, and each of the others is wrong in its own way. */
export const writeTables: HandEdit = (campaign, random) => {
  const another = (name: (typeof TABLES)[number]): Prize => ({ kind: "table", uuid: tableUuid(name) });
  const [person = ""] = random.any(Object.keys(campaign.people));
  const foe = patternOf(campaign, "footman");
  const tables = [
    table(
      "road",
      "1d6",
      { kind: "text" },
      { kind: "travelers", band: "bandits" },
      { kind: "foe", foe },
      { kind: "item", item: itemFor(campaign, "sling") },
      { kind: "person", id: person },
      another("holed"),
    ),
    table("holed", "1d3", { kind: "text" }, { kind: "gone" }),
    table("empty", "1d6"),
    table("loop", "1d1", another("loop")),
    table("odd", "a few", { kind: "text" }),
  ];
  campaign.tables = Object.fromEntries(tables.map((one) => [tableUuid(one.name), one]));
};

export const changeSetting: HandEdit = ({ settings }, random) => {
  const key = random.pick([...RULE_SETTINGS, "sharedDebt", "sharedDebt", "narrateFirst", "decider"] as const);
  if (key === "decider") settings.decider = random.pick(DECIDERS);
  else settings[key] = !settings[key];
};

export const editSheet: HandEdit = ({ characters, foes, parties }, random) => {
  const members = Object.values(parties).flatMap((party) => party.members);
  const [who = ""] = random.any([...members, ...Object.keys(foes)]);
  const sheet = characters[who] ?? foes[who];
  if (!sheet) return;
  const { stamina, items, bonus } = sheet;
  const edits = [
    () => (stamina.value = random.between(0, stamina.max)),
    () => (stamina.value = stamina.max = random.between(1, 6)),
    () => (bonus[random.pick(["strike", "save"] as const)] = random.between(-1, 2)),
    () => (sheet.name = random.pick(["Ash", "<b>Ash</b>"])),
    () => items.splice(random.between(0, items.length), 1),
  ];
  const own = isFoe(sheet)
    ? [
        () => (sheet.traits[random.pick(FOE_TRAITS)] = random.oneIn(2)),
        () => Object.assign(sheet, { bounty: random.between(0, 50), treasure: random.between(0, 4) }),
      ]
    : [
        () => (sheet.gems = random.between(0, 4)),
        () => (sheet.slots = random.between(4, 12)),
        () => (sheet.corruption = random.between(0, 7)),
        () => (sheet.advances = random.between(0, 3)),
      ];
  random.pick<() => unknown>([...edits, ...own])();
};

/** Trains and equips a character as few live long enough to be, and wounds a foe. */
export const outfit =
  (who: Id): HandEdit =>
  (campaign, random) => {
    const hero = characterOf(campaign, who);
    for (const skill of SKILLS) if (random.oneIn(2)) hero.skills[skill].rank = random.between(1, MAX_RANK);
    for (const slug of [
      random.pick([...GIFTS.values()]),
      random.pick(keysOf(RUNES)),
      random.pick(GOODS),
      "sling",
    ]) {
      const item = { ...itemFor(campaign, slug), id: `outfit${random.between(1e9, 2e9)}` };
      hero.items.push(item.type === "rune" ? { ...item, memorised: random.oneIn(2) } : item);
    }
    hero.slots += random.between(3, 5);
    for (const { stamina } of random.any(Object.values(campaign.foes))) stamina.value = random.between(0, 1);
  };

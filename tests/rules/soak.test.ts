import { range } from "es-toolkit";
import { get, setWith, unset } from "es-toolkit/compat";
import { produce } from "immer";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { DEFINITIONS } from "../../src/commands/definitions/table.ts";
import { ChangeSet } from "../../src/commands/engine/change-set.ts";
import { reversed } from "../../src/commands/engine/change.ts";
import { partyIn } from "../../src/rules/campaign/campaign.ts";
import { joinParty, leaveParty } from "../../src/rules/character/membership.ts";
import { setHidden } from "../../src/rules/combat/live/overrides.ts";
import { optionsOf } from "../../src/rules/combat/view/options.ts";
import { giveGems } from "../../src/rules/debt/gems.ts";
import { addDebt } from "../../src/rules/debt/ledger.ts";
import { whyCannotTravel } from "../../src/rules/world/travel/step.ts";
import { auditBooks } from "../../tools/soak/audit/books.ts";
import { auditItems } from "../../tools/soak/audit/items.ts";
import { auditMoney } from "../../tools/soak/audit/money.ts";
import { auditPreview } from "../../tools/soak/audit/previews.ts";
import { auditRefusal, auditSecrets } from "../../tools/soak/audit/secrets.ts";
import { auditState } from "../../tools/soak/audit/state.ts";
import { auditText, typed } from "../../tools/soak/audit/text.ts";
import { auditUndo } from "../../tools/soak/audit/undo.ts";
import { patternOf } from "../../tools/soak/move.ts";
import { arbitraryMove } from "../../tools/soak/random-moves/arbitrary.ts";
import { Random } from "../../tools/soak/random.ts";
import { aFight } from "./combat/fighting.ts";
import { aCampaign, aCharacter, itemsOf, play, refusalOf } from "./playing.ts";
import { aJourney, someSteps, withHireling } from "./secrets/reading.ts";

test.each(
  Object.entries({
    "no house rules": 0,
    "every house rule": 1,
    "a GM who meddles": 2,
    "a map of its own": 6,
  }),
)("a table with %s plays its first days with no fault", (_table, seed) =>
  expect(someSteps(seed).at(-1).after.day).toBeGreaterThan(16),
);

test("the bot can make up arguments that each command takes", () => {
  const { after: campaign } = someSteps(1).at(-1);
  const [hero] = Object.values(campaign.characters);
  const now = { campaign, hero, who: hero.id, random: new Random(1) };
  const isTaken = (name) => range(50).some(() => v.is(DEFINITIONS[name].args, arbitraryMove(now, name).args));
  expect(Object.keys(DEFINITIONS).filter((name) => !isTaken(name))).toEqual([]);
});

test("a strike can name the weapon of a foe that the bot takes from the compendium", () => {
  const { id, items } = patternOf(aCampaign([]), "pack-predator");
  expect(v.is(DEFINITIONS.strike.args, { who: id, target: id, weapon: items[0].id })).toBe(true);
});

/** The campaign before and after each of a hundred actions. To the log, any two in a row are one action. */
const hundredActions = () =>
  [0, 1, 2]
    .flatMap((seed) => someSteps(seed))
    .slice(-101)
    .map(({ after }) => ({ ...after, tables: {}, focus: {} }));

test("a hundred actions, written as changes and then reversed, leave what was there before", () => {
  vi.stubGlobal("foundry", { utils: { getProperty: get } });
  const worlds = hundredActions();
  const document = { uuid: "World", _source: { system: structuredClone(worlds[0]) } };
  const write = (changes) => {
    for (const { path, after } of changes.flatMap(({ edits }) => edits)) {
      if (after === undefined) unset(document._source, path);
      else setWith(document._source, path, structuredClone(after), Object);
    }
  };
  const log = worlds.slice(1).map((after, place) => {
    const set = new ChangeSet();
    set.diff(document, "system", worlds[place], after);
    write(set.changes);
    return JSON.stringify(set.changes);
  });
  expect([log.length, document._source.system]).toEqual([100, worlds[100]]);
  for (const changes of log.toReversed()) write(reversed(JSON.parse(changes)));
  expect(document._source.system).toEqual(worlds[0]);
});

test("the audit notices a change that the log left out, or could not find again", () => {
  const worlds = [aCampaign([aCharacter("ada")]), aCampaign([aCharacter("ada", { gems: 2 })])];
  expect(() => auditUndo(worlds)).not.toThrow();
  expect(() => auditUndo(worlds, () => [])).toThrow("does not restore");
  expect(() => auditUndo([...worlds, { ...worlds[1], jobs: { "a.b": {} } }])).toThrow("cannot be undone");
});

test("the audit notices a price, a wage, a route and a chance that are not those shown", () => {
  const { start, send } = aJourney();
  const { members, settlement } = partyIn(start);
  const wrongs = [
    [send(start, "buyGoods", { who: members[0], settlement, good: "fur" }), { amount: 999 }],
    [send(withHireling({ send, start }), "endDay"), { amount: 9 }],
    [send(start, "travel", { to: { q: 1, r: 0 } }), { at: { q: 0, r: 1 } }],
    [send(start, "useSkill", { who: members[0], skill: "hide" }), { pips: 9 }],
  ];
  for (const [step, wrong] of wrongs) {
    auditPreview(step);
    const events = step.events.map((event) => ({ ...event, ...wrong }));
    expect(() => auditPreview({ ...step, events })).toThrow("what was shown is not what was done");
  }
});

test("on the atlas, a party that is brought to a settlement is in its hex, and stays in it while it is there", () => {
  const { start, send } = aJourney();
  const { at, settlement } = partyIn(start);
  expect(partyIn(send(start, "moveParty", { settlement, here: false }).after)).toMatchObject({
    at,
    settlement,
  });
  const away = send(start, "placeParty", { at: { q: 2, r: 0 } }).after;
  expect(partyIn(send(away, "moveParty", { settlement, here: true }).after)).toMatchObject({
    at,
    settlement,
  });
});

test("the audit notices debts, items and Stamina that no event accounts for", () => {
  const before = aCampaign([aCharacter("ada", { carrying: ["mace"] })]);
  const step = (sketch, events = []) => ({
    before,
    after: aCampaign([aCharacter("ada", { carrying: ["mace"], ...sketch })]),
    events,
  });
  expect(() => auditMoney(step({ debt: 5 }))).toThrow("The debt of ada is 5, but the events sum to 0.");
  expect(() => auditItems(step({ carrying: [] }))).toThrow("[ada-mace] left ada");
  expect(() => auditItems(step({}, [{ type: "gained", who: "ada", item: "x" }]))).toThrow("came to ada");
  expect(() => auditState(step({ stamina: { value: 4, max: 3 } }))).toThrow("4 of 3 Stamina");
  expect(() => auditState(step({ gems: NaN }))).toThrow("gems is NaN");
  expect(() => auditState(step({ readied: undefined }))).toThrow("JSON does not keep");
});

test("the audit allows an unarmed foe one kit as it joins a fight, and nothing more", () => {
  const holding = (...slugs) => ({
    characters: {},
    foes: { bo: { id: "bo", weaponChoices: ["long"], items: itemsOf("bo", slugs) } },
  });
  const events = [{ type: "joinedFight", who: "bo" }];
  const joining = (before, after) => () => auditItems({ before, after, events });
  expect(joining(holding(), holding("spear"))).not.toThrow();
  expect(joining(holding(), holding("spear", "shield"))).toThrow("came to bo");
  expect(joining(holding("spear"), holding("spear", "spear"))).toThrow("came to bo");
});

test("the audit notices unearned ranks, an unpaid advance, lost words and a secret let out", () => {
  const before = aCampaign([aCharacter("ada", { debt: 40 })]);
  const changed = (change, events = []) => ({
    move: { name: "endDay", args: {} },
    before,
    after: produce(before, (draft) => void change(draft)),
    events,
    readers: [],
  });
  const trained = changed(({ characters }) => (characters.ada.skills.hide.rank = 6));
  expect(() => auditBooks(trained)).toThrow("more ranks than points");
  const advanced = changed(({ characters }) => characters.ada.advances++, [{ type: "advanced", who: "ada" }]);
  expect(() => auditBooks(advanced)).toThrow("advanced while owing 40");

  const noted = changed(({ chronicle }) => (chronicle.leaves[0] = { 1: { values: { text: typed(7) } } }));
  expect(() => auditText({ ...noted, before: noted.after, after: before })).toThrow(typed(7));

  const foraged = changed(({ characters }) => (characters.ada.offers.forage = { readers: ["gm"] }));
  const move = { name: "chooseOutcome", args: { who: "ada", skill: "forage" } };
  expect(() => auditSecrets({ ...foraged, before: foraged.after, move })).toThrow("a roll for [gm]");
  const ambush = play(aFight({ ann: {} }, { bo: {} }).campaign, setHidden, { who: "bo", hidden: true });
  const refused = { reason: "notInFight", who: "bo" };
  expect(() => auditRefusal({ before: ambush.campaign, move, sender: "player1", refused })).toThrow(
    "names bo",
  );
});

test("gems that change hands are told of on both sides", () => {
  const campaign = aCampaign([aCharacter("ada", { gems: 3 }), aCharacter("bo")]);
  expect(play(campaign, giveGems, { who: "ada", count: 2, to: "bo" }).events).toEqual([
    { type: "gemsLost", who: "ada", count: 2 },
    { type: "gemsGained", who: "bo", count: 2 },
  ]);
});

test("the dead rejoin the party only if the GM brings them back", () => {
  const { campaign } = play(aCampaign([aCharacter("ada", { fate: "dead" })]), leaveParty, { who: "ada" });
  expect(refusalOf(campaign, joinParty, { who: "ada" })).toEqual({ reason: "notAlive", who: "ada" });
  expect(play(campaign, joinParty, { who: "ada" }, [], true).campaign.characters.ada.fate).toBe("alive");
});

test("a sale for nothing is a ledger line of plain 0", () => {
  const sell = (now) => addDebt(now, now.campaign.characters.ada, -0, { reason: "sold" });
  const { ledger } = play(aCampaign([aCharacter("ada")]), sell, undefined).campaign.characters.ada;
  expect(Object.values(ledger).map(({ amount }) => amount)).toEqual([0]);
});

test("Slots that overflow with runes and Corruption alone do not strand the party", () => {
  const runes = itemsOf("ada", ["heal", "charm"]).map((rune) => ({ ...rune, memorised: true }));
  const laden = (items) => whyCannotTravel(aCampaign([aCharacter("ada", { corruption: 7, items })]));
  expect(laden([...runes, ...itemsOf("ada", ["mace"])])).toMatchObject({ reason: "tooLadenToTravel" });
  expect(laden(runes)).toBeUndefined();
});

test("a fight in a troll lair does not offer Heal, which would be refused there", () => {
  const { campaign } = aFight({ ann: { has: ["heal"] }, al: { stamina: 1, max: 3 } }, { bo: {} });
  const haunted = { ...campaign, settlements: { den: { lair: "troll" } } };
  haunted.parties = { party: { ...campaign.parties.party, settlement: "den" } };
  expect(optionsOf(campaign, "ann").runes).toEqual([{ item: "ann-heal", target: "al" }]);
  expect(optionsOf(haunted, "ann").runes).toEqual([]);
});

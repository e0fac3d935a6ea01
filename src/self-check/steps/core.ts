import { RulesSettings } from "../../apps/settings/rules-settings.ts";
import { PACKS } from "../../data/compendia.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "../../data/models.ts";
import { withRollMode } from "../../platform/audience.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { keysOf } from "../../rules/core/records.ts";
import { balanceOf } from "../../rules/debt/ledger.ts";
import { aCharacter, expect, opens, run, type Step } from "../check.ts";

async function testSkill(): Promise<ChatMessage.Implementation> {
  const { ref: who } = await aCharacter();
  await run("setRank", { who, skill: "rhetoric", rank: 3 });
  const { id, events } = await run("useSkill", { who, skill: "rhetoric" });
  const card = game.messages.get(id);
  const [tested] = events;
  expect(card, "a card");
  expect(
    tested?.type === "tested" && card.rolls[0]?.total === (card.whisper.length > 0 ? undefined : tested.die),
    "the card's roll to show the die that was used, unless it is secret",
  );
  expect((await card.renderHTML()).querySelector(".cs-card-verdict"), "a verdict on the card");
  return card;
}

export const CORE_STEPS: Step[] = [
  ...keysOf(PACKS).map((name) => ({
    name: `Compendium: ${name}`,
    async run() {
      const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
      expect(pack, "it to be installed");
      const { length } = await pack.getDocuments();
      expect(length > 0 && length === pack.index.size, "every entry to load");
    },
  })),
  ...keysOf(ACTOR_MODELS).map((type) => ({
    name: `Actor sheet: ${type}`,
    async run() {
      const actor =
        game.actors.find((known) => known.type === type) ??
        (await Actor.implementation.create({ name: type, type }));
      await opens(actor?.sheet);
    },
  })),
  ...keysOf(ITEM_MODELS).map((type) => ({
    name: `Item sheet: ${type}`,
    run: async () => opens((await Item.implementation.create({ name: type, type }))?.sheet),
  })),
  { name: "Rules settings", run: () => opens(new RulesSettings(), "input") },
  ...(["public", "gm", "blind", "self"] as const).map((mode) => ({
    name: `Skill test, roll mode ${mode}`,
    async run() {
      const card = await withRollMode(mode, testSkill);
      expect(
        card.whisper.length > 0 === (mode !== "public") && card.blind === (mode === "blind"),
        "the card to reach the mode's audience",
      );
    },
  })),
  {
    name: "A vocation, its pack and its debt; dropping an item, and undo",
    async run() {
      const actor = await aCharacter("warrior");
      expect(
        actor.items.size === 3 && balanceOf(actor.system.ledger) === 200,
        "a Warrior with two items and 200 debt",
      );
      const item = actor.items.find(({ type }) => type === "weapon")?.id ?? "";
      const { id } = await run("dropItem", { who: actor.ref, item });
      expect(!actor.items.has(item), "the weapon to be gone");
      await run("undo", { id });
      expect(actor.items.has(item), "the weapon to be back");
    },
  },
];

import { seeFight } from "../../apps/fight/seen.ts";
import { switchTo } from "../../apps/fight/switching.ts";
import { viewedCombat } from "../../commands/viewed-fight.ts";
import { packUuid } from "../../data/compendia.ts";
import { groundUnder, isBattlefield } from "../../documents/battlefield.ts";
import { STATUSES } from "../../documents/statuses.ts";
import { picturesOf } from "../../platform/scenes.ts";
import { aCharacter, choose, eventually, expect, opens, run, type Step } from "../check.ts";
import { aFoeOn, aScene } from "./canvas.ts";

/** A character and two guards, whose turns wait for a click and whose blows land at once. */
export async function aSkirmish(): Promise<void> {
  for (const key of ["autoRunEnemies", "keepScene", "confirmDamage"] as const) await choose(key, false);
  await run("joinFight", { who: (await aCharacter()).ref });
  await run("addGroup", { group: "guards" });
}

/** The character is in Far, and the guards in the enemy's Middle and Short. */
async function threeOnTheField() {
  await aSkirmish();
  const fighters = [...(seeFight()?.fighters.keys() ?? [])];
  for (const [place, field] of (["far", "middle", "short"] as const).entries()) {
    await run("placeFighter", { who: fighters[place] ?? "", field });
  }
  const combat = viewedCombat();
  expect(combat?.combatants.size === 3, "a combat of three");
  return { combat, fighters };
}

export const FIGHT_STEPS: Step[] = [
  {
    name: "Two rounds of the accordion, by Foundry's Next Turn",
    async run() {
      const { combat, fighters } = await threeOnTheField();
      await eventually(() => game.combat === combat, "Foundry to take it for the current combat");
      const order: number[] = [];
      let told = "";
      const hook = Hooks.on(
        "combatTurnChange",
        (_combat, _prior, now) => (told = `${now.round} ${now.combatantId}`),
      );
      try {
        await combat.tellTurn();
        await combat.startCombat();
        for (let turn = 0; turn < 6; turn++) {
          order.push(fighters.indexOf(combat.combatant?.creature?.ref ?? ""));
          await eventually(
            () => told === `${combat.round} ${combat.combatant?.id}`,
            "modules to hear of each turn",
          );
          await combat.nextTurn();
        }
      } finally {
        Hooks.off("combatTurnChange", hook);
      }
      expect(order.join("") === "012210", `the order 012210, not ${order.join("")}`);
      const rows = () => ui.combat.element.querySelectorAll(".cs-step .combatant").length;
      await eventually(() => rows() === 3, "three rows in the tracker");
      await opens(await ui.combat.renderPopout(), ".cs-step .combatant");
      ui.actors.activate();
      await eventually(() => !ui.combat.element.checkVisibility(), "the tracker to give way to another tab");
    },
  },
  {
    name: "What combat modules are told",
    async run() {
      const { combat } = await threeOnTheField();
      const heard: string[] = [];
      const hooks = [
        ["combatStart", Hooks.on("combatStart", () => void heard.push("start"))],
        ["combatTurn", Hooks.on("combatTurn", () => void heard.push("turn"))],
        ["combatRound", Hooks.on("combatRound", () => void heard.push("round"))],
        [
          "updateCombat",
          Hooks.on("updateCombat", (_combat, { round = "-", turn }) => {
            if (turn !== undefined) heard.push(`${round}/${turn}/${combat.turn}`);
          }),
        ],
      ] as const;
      try {
        await combat.startCombat();
        await combat.nextTurn();
        await combat.nextRound();
      } finally {
        for (const [name, hook] of hooks) Hooks.off(name, hook);
      }
      const expected = "start 1/0/0 turn -/1/1 round 2/0/0";
      expect(heard.join(" ") === expected, `"${expected}", not "${heard.join(" ")}"`);
      await (combat as Combat).rollInitiative(combat.combatants.map(({ id }) => id ?? ""));
      const steps = combat.turns.map(({ initiative }) => initiative).join();
      expect(steps === "2,4,5", `the initiatives 2,4,5, not ${steps}`);
      await run("endFight", { winner: null });
      expect(combat.combatant, "the marker to stay on someone");
    },
  },
  {
    name: "A second fight on another scene, and deleting that scene",
    async run() {
      await choose("keepScene", false);
      await run("addGroup", { group: "guards", size: 1 });
      const first = viewedCombat();
      expect(first, "a fight");
      await eventually(() => first.stage?.isView, "the first fight's scene to be shown");
      await run("prepareFight", {});
      const second = game.combats.find((combat) => combat !== first);
      const scene = second?.scene;
      expect(second && scene && scene !== first.stage, "a Combat that is linked to a scene of its own");
      await switchTo(second.id ?? "");
      await eventually(() => game.combat === second, "Foundry's current combat to follow the scene");
      await second.activate();
      const active = game.combats.filter((combat) => combat.active).length;
      await switchTo(first.id ?? "");
      await scene.delete();
      await eventually(
        () => game.combats.size === 1 && !game.scenes.has(scene.id ?? ""),
        "both to be deleted",
      );
      return `${active} active at a time`;
    },
  },
  {
    name: "A prepared fight goes to the scene of its first fighter, and undo",
    async run() {
      const token = await aFoeOn(await aScene());
      await run("prepareFight", {});
      const [combat] = game.combats;
      const first = combat?.scene;
      expect(combat && first && first !== token.parent, "a Combat that is linked to another scene");
      await switchTo(combat.id);
      const { id } = await run("joinFight", { who: token.actor?.ref ?? "" });
      expect(combat.stage === token.parent, "the fight to be where the token is");
      const answer = combat.scene ? "it is linked to the new scene" : "Foundry unlinks it";
      await run("undo", { id });
      expect(combat.scene === first && combat.combatants.size === 0, "it to be linked to the first again");
      return answer;
    },
  },
  {
    name: "The battlefield, its tokens and their conditions",
    async run() {
      const { combat, fighters } = await threeOnTheField();
      const [scene, who] = [combat.stage, fighters[2] ?? ""];
      expect(scene && isBattlefield(scene), "the fight to be on the battlefield");
      expect(picturesOf(scene).length > 0, "the battlefield's picture");
      const token = combat.combatants.find(({ creature }) => creature?.ref === who)?.token;
      expect(
        token?.actor?.items.some(({ type }) => type === "weapon"),
        "a token with a rolled weapon",
      );
      expect(token && groundUnder(token)?.field === "short", "the token to stand in Short");

      await token.update({ x: scene.dimensions.sceneX + scene.dimensions.sceneWidth - scene.grid.size });
      await eventually(
        () => seeFight()?.fighters.get(who)?.field === "far",
        "its fighter to follow it to Far",
      );
      const { id } = await run("setCondition", { who, condition: "poisoned", on: true });
      expect(token.actor?.statuses.has(STATUSES.poisoned), "a poison icon");
      await run("undo", { id });
      expect(!token.actor?.statuses.has(STATUSES.poisoned), "the icon to go");
    },
  },
  {
    name: "The compendium's battlefield, imported",
    async run() {
      const packed = await fromUuid(packUuid("scenes", "battlefield"));
      expect(packed instanceof Scene, "it to be there");
      const scene = await Scene.create({ ...packed.toObject(), active: false });
      expect(scene && picturesOf(scene).length > 0, "its picture");
      return picturesOf(packed).length > 0 ? "Foundry kept the picture" : "the system gave it its picture";
    },
  },
  {
    name: "A fight on autopilot, and undo",
    async run() {
      await aSkirmish();
      const stamina = () =>
        [...(seeFight()?.fighters.values() ?? [])].map(({ body }) => body.stamina.value).join();
      const before = stamina();
      const { id } = await run("runEnemies", { party: true });
      expect(seeFight()?.fight.outcome && stamina() !== before, "wounds, and an ending");
      await run("undo", { id });
      expect(stamina() === before && seeFight()?.fight.round === 0, "everyone whole, and no round begun");
    },
  },
];

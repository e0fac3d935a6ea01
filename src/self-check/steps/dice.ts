import { asksForDice, rollsShowing, withDiceMethod } from "../../platform/live-dice.ts";
import { aCharacter, expect, run, type Step } from "../check.ts";

const QUESTION = "Is <b>[[1d6]]</b> & more?";

export const DICE_STEPS: Step[] = [
  {
    name: "A card's words for the export",
    async run() {
      const { id } = await run("askOracle", { question: QUESTION });
      const stored = new DOMParser().parseFromString(game.messages.get(id)?.content ?? "", "text/html");
      expect(stored.body.textContent?.includes(QUESTION), "the question to be stored as it was typed");
      const { ref: who } = await aCharacter();
      const entry = await run("addEntry", { who, amount: 5 });
      const before = game.messages.get(entry.id)?.content ?? "";
      await run("undo", { id: entry.id });
      const after = game.messages.get(entry.id)?.content ?? "";
      expect(after !== before && after.endsWith(before), "an undone card to say so, above its words");
    },
  },
  {
    name: "A link in text, and a character's numbers in a roll",
    async run() {
      const text = await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/test hide]]");
      expect(text.includes("data-cs-link"), "our link");
      const roll = await new Roll("@debt + @stamina.max", (await aCharacter()).getRollData()).evaluate();
      expect(roll.total === 203, "a Warrior's 200 debt and 3 Stamina");
    },
  },
  {
    name: "Dice Configuration",
    async run() {
      expect(await withDiceMethod("manual", asksForDice), "a manual d6 to be noticed");
      expect(!(await withDiceMethod("mersenne", asksForDice)), "a digital d6 to need no asking");
    },
  },
  {
    name: "The dice sound, and dice for other modules",
    async run() {
      expect(CONFIG.sounds.dice, "a dice sound");
      const [roll = ""] = rollsShowing([2, 5]);
      expect(Roll.fromJSON(roll).dice[0]?.values.join() === "2,5", "a stored Roll to keep its faces");
      const { dice3d } = game;
      expect(
        !dice3d || ("showForRoll" in dice3d && "waitFor3DAnimationByMessageID" in dice3d),
        "Dice So Nice to throw a Roll, and to say when it lands",
      );
      const animations = window.AutomatedAnimations;
      expect(!animations || "playAnimation" in animations, "Automated Animations to have playAnimation");
      return `Dice So Nice is ${dice3d ? "on" : "off"}, and Automated Animations is ${animations ? "on" : "off"}`;
    },
  },
];

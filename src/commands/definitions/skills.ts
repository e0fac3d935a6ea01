import * as v from "valibot";
import { equipSkill } from "../../rules/belongings/moves.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import { setRank } from "../../rules/character/points.ts";
import { wholeNumber } from "../../rules/core/arguments.ts";
import { refuse } from "../../rules/core/play.ts";
import { MOST_CHANCES, MOST_MODIFIER, SOURCES } from "../../rules/house-points/overlap.ts";
import { askForHelp, assist } from "../../rules/house-rules/assistance.ts";
import { counterfeitPayment } from "../../rules/skills/effects/counterfeit.ts";
import { chooseOutcome } from "../../rules/skills/offers.ts";
import { requestsFor, requestTest } from "../../rules/skills/requests.ts";
import { effectOf } from "../../rules/skills/skill-effects.ts";
import { useSkill } from "../../rules/skills/use-skill.ts";
import { id, name, skill, step } from "./args.ts";
import { command, withAlone } from "./command.ts";
import { thenEnemies } from "./fight/autopilot.ts";
import { byGM, own, ownerOfWho } from "./permissions.ts";

const task = v.picklist([...SKILLS, "strike"]);
const modifier = v.object({
  source: v.picklist(SOURCES),
  amount: wholeNumber(-MOST_MODIFIER, MOST_MODIFIER),
});
const chances = v.optional(wholeNumber(0, MOST_CHANCES), 0);

export const SKILL_COMMANDS = {
  useSkill: command({
    may: ownerOfWho,
    depends: ["day", "place", "fight"],
    scope({ who, skill }, { characters, settings }) {
      const isRequested = !!characters[who] && requestsFor(characters[who], skill).length > 0;
      return effectOf(skill) || isRequested || settings.assistance ? "own" : "card";
    },
    args: v.strictObject({
      who: id,
      skill,
      modifiers: v.optional(v.array(modifier), []),
      toPass: chances,
      toFail: chances,
      request: v.optional(id),
    }),
    rule(play, args, { alone, isAnswerHeld }) {
      const { who, skill, request } = args;
      if (request && isAnswerHeld(who, skill, request)) refuse({ reason: "requestAnswered", who });
      useSkill(play, { ...args, alone });
    },
  }),
  chooseOutcome: command({
    ...own,
    depends: ["day", "place"],
    args: v.object({ who: id, skill, choice: name, offer: v.optional(id) }),
    rule: withAlone(chooseOutcome),
  }),
  counterfeit: command({
    may: ownerOfWho,
    depends: ["day"],
    args: v.object({ who: id, payment: id }),
    rule: counterfeitPayment,
  }),
  setRank: command({
    ...own,
    depends: [],
    card: "public",
    args: v.object({ who: id, skill, rank: v.union([v.number(), step]) }),
    rule: (play, args, { sender }) => setRank(play, { ...args, byGM: sender.isGM }),
  }),
  equipSkill: command({
    ...own,
    depends: [],
    quiet: true,
    args: v.object({ who: id, skill, item: v.nullable(id) }),
    rule: equipSkill,
  }),
  requestTest: command({
    ...byGM,
    scope: "own",
    card: "public",
    args: v.object({ among: v.pipe(v.array(id), v.nonEmpty()), skill }),
    rule: requestTest,
  }),
  askForHelp: command({
    may: ownerOfWho,
    depends: ["day", "fight"],
    scope: "own",
    card: "public",
    args: v.object({ who: id, task }),
    rule: askForHelp,
  }),
  assist: command({ ...own, args: v.object({ who: id, to: id, task }), rule: thenEnemies(assist) }),
};

import { cloneDeep, uniq } from "es-toolkit";
import * as v from "valibot";
import { fightIn } from "../../../rules/campaign/campaign.ts";
import { combatantOf } from "../../../rules/campaign/fight.ts";
import { GROUPS } from "../../../rules/combat/groups.ts";
import {
  addGroup,
  fieldParty,
  joinFight,
  prepareFight,
  type Joining,
} from "../../../rules/combat/live/joining.ts";
import {
  clearFight,
  leaveFight,
  removeFromFights,
  removeTokens,
} from "../../../rules/combat/live/leaving.ts";
import { idAmong, wholeNumber } from "../../../rules/core/arguments.ts";
import { refuse, type Play } from "../../../rules/core/play.ts";
import { keysOf } from "../../../rules/core/records.ts";
import { at, DocumentId, field, id, nothing, side } from "../args.ts";
import { command, type Context } from "../command.ts";
import { byGM, gmOnly, ownerOfWho, partyMember } from "../permissions.ts";

const Placing = { side: v.optional(side), field: v.optional(field), hidden: v.optional(v.boolean()) };

const Joiner = v.object({ who: id, combatant: v.optional(DocumentId), ...Placing });

/** Tokens that share a name are told apart by a number. */
function join(play: Play, joining: Joining, { nameInFight }: Context): void {
  const foe = play.campaign.foes[joining.who];
  if (foe) foe.name = nameInFight(play.campaign, foe, joining.hidden);
  joinFight(play, joining);
}

/** Takes in several at once, passing over any who are in already. */
function joinAll(play: Play, fighters: Joining[], context: Context): void {
  for (const joining of fighters) if (!combatantOf(play.campaign, joining.who)) join(play, joining, context);
}

/** None depends on the moment: the first of two quick drops opens the fight, and the second must still come in. */
export const JOINING_COMMANDS = {
  openBattlefield: command({ ...byGM, args: nothing, quiet: true, rule: () => undefined }),

  /** On the given scene, or on a battlefield that the players cannot see. */
  prepareFight: command({
    ...byGM,
    args: v.optional(v.object({ scene: v.optional(DocumentId) }), {}),
    card: "gm",
    rule: prepareFight,
  }),

  /** A player may join a fight that is on, on their own side and in plain sight. */
  joinFight: command({
    args: Joiner,
    may: (sender, args, campaign) =>
      ownerOfWho(sender, args, campaign) &&
      !!fightIn(campaign) &&
      !args.side &&
      !args.hidden &&
      !args.combatant,
    depends: [],
    rule: join,
  }),

  muster: command({
    ...byGM,
    args: v.object({ fighters: v.array(Joiner) }),
    rule: (play, { fighters }, context) => joinAll(play, fighters, context),
  }),

  /** A new foe, copied from an enemy in a compendium or the sidebar, and any who join `beside` it. */
  addFoe: command({
    ...byGM,
    args: v.object({ uuid: v.string(), ...Placing, at, beside: v.optional(v.array(Joiner), []) }),
    rule(play, { beside, side, field, hidden }, context) {
      const pattern = context.foe ?? refuse({ reason: "actorGone" });
      const who = play.newId();
      joinAll(play, beside, context);
      play.campaign.foes[who] = { ...cloneDeep(pattern), id: who };
      join(play, { who, side, field, hidden }, context);
    },
  }),

  addGroup: command({
    ...byGM,
    args: v.strictObject({
      group: idAmong(keysOf(GROUPS)),
      size: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
      surprise: v.optional(v.boolean()),
      party: v.optional(v.boolean()),
    }),
    rule: addGroup,
  }),

  fieldParty: command({ args: nothing, may: partyMember, decides: true, depends: [], rule: fieldParty }),
};

const Leavers = v.object({ combatants: v.pipe(v.array(DocumentId), v.transform(uniq)) });

const losses = v.array(
  v.object({
    fight: DocumentId,
    tokens: v.array(DocumentId),
    fighters: v.array(DocumentId),
    losesScene: v.boolean(),
  }),
);

export const LEAVING_COMMANDS = {
  removeScene: command({ ...byGM, args: v.object({ scene: DocumentId, losses }), rule: removeFromFights }),
  removeFighterActor: command({
    ...byGM,
    args: v.object({ actor: DocumentId, losses }),
    rule: removeFromFights,
  }),
  leaveFight: command({ args: Leavers, may: gmOnly, depends: ["fight"], rule: leaveFight }),
  removeTokens: command({ args: Leavers, may: gmOnly, depends: ["fight"], rule: removeTokens }),
  clearFight: command({ args: nothing, may: gmOnly, depends: ["fight"], rule: clearFight }),
};

import { t } from "../../platform/words.ts";
import { FIELDS, SIDES, type Side } from "../../rules/campaign/fields.ts";
import { sourceOf } from "../../rules/campaign/fight.ts";
import type { Morale } from "../../rules/combat/view/round.ts";
import { lineWords } from "./lines-view.ts";
import type { SeenFight } from "./seen.ts";

/** With more than this on a side, its bar is one piece. */
const MOST_PIPS = 12;

export function sideName({ fight }: SeenFight, side: Side): string {
  const group = side === "enemies" ? sourceOf(fight)?.group : undefined;
  return t(group ? `Fight.groupSide.${group}` : `Fight.side.${side}`);
}

function moraleView(seen: SeenFight, side: Side, { downed, breaksAt, fielded }: Morale) {
  const pips = Array.from({ length: breaksAt > MOST_PIPS ? 0 : breaksAt }, (_, pip) => pip < downed);
  return {
    side,
    name: sideName(seen, side),
    pips,
    line: fielded > 0 && lineWords(seen.round, side),
    about: fielded === 0 ? "" : t("Fight.breaksAt", { fielded, count: breaksAt }),
    share: breaksAt > 0 ? Math.min(downed / breaksAt, 1) : 0,
    text: fielded === 0 ? t("Fight.nobodyYet") : t("Fight.morale", { downed, breaksAt }),
  };
}

function titleOf({ fight: { outcome, round } }: SeenFight): string {
  if (outcome) return t(`Fight.outcome.${outcome.winner ?? "neither"}`);
  return round > 0 ? t("Fight.round", { round }) : t("Fight.before");
}

/** The one thing most worth knowing now. */
function adviceOf({ fight, round, underWay }: SeenFight): string {
  const { outcome, retreating, surprise } = fight;
  const { players, enemies } = round.morale;
  if (outcome)
    return t(`Fight.ending.${outcome.winner ?? "neither"}.${outcome.winner ? outcome.how : "called"}`);
  if (retreating) return t(`Fight.retreating.${retreating}`);
  const firm = SIDES.find((side) => round.morale[side].lastStand);
  if (firm) return t(`Fight.lastStand.${firm}`);
  if (surprise && fight.round <= 1) return t("Fight.surprised");
  if (game.user.isGM && enemies.fielded === 0) return t("Fight.advice.noFoes");
  if (game.user.isGM && players.fielded === 0) return t("Fight.advice.noFriends");
  if (!underWay) return t("Fight.advice.deploy");
  if (round.acting.length + round.waiting.length === 0) return t("Fight.advice.waitForGM");
  return enemies.hasLeader ? t("Fight.advice.leader") : t("Fight.advice.breaking");
}

export function roundView(seen: SeenFight) {
  const { round, underWay, fight } = seen;
  const current = round.steps.find(({ state }) => state === "acting");
  const fields = round.outward ? FIELDS : FIELDS.toReversed();
  const late = round.step >= round.steps.length && round.acting.length > 0;
  return {
    title: titleOf(seen),
    over: fight.outcome !== null,
    outward: round.outward,
    direction: t(round.outward ? "Fight.outward" : "Fight.inward"),
    order: fields.map((field) => ({ name: t(`Term.field.${field}`), now: field === current?.field })),
    step: underWay && current ? t("Fight.step", { step: round.step + 1 }) : late ? t("Fight.lastStep") : "",
    morale: SIDES.map((side) => moraleView(seen, side, round.morale[side])),
    advice: adviceOf(seen),
  };
}

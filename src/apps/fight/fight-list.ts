import { frameOf } from "../../commands/atlas/frame.ts";
import { eventIn } from "../../commands/send.ts";
import { combatsOn } from "../../documents/combat.ts";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { isPrepared, sourceOf, type Fight } from "../../rules/campaign/fight.ts";
import { askWhich } from "../base/ask.ts";
import type { Button } from "../base/buttons.ts";
import { perform } from "../perform.ts";
import { switchTo } from "./switching.ts";

async function prepare(scene?: string): Promise<void> {
  const prepared = eventIn(await perform("prepareFight", { scene }), "fightPrepared");
  if (prepared) await switchTo(prepared.fight);
}

/** On the scene in view if that can hold a fight, or on a battlefield that the players cannot see. */
function askToPrepare(): Promise<void> {
  const scene = game.scenes.viewed;
  if (!scene?.id || frameOf(scene) || combatsOn(scene).length > 0) return prepare();
  return askWhich(t("Command.prepareFight"), t("Fights.where"), [
    { label: t("Fights.onBattlefield"), solid: true, press: () => prepare() },
    { label: t("Fights.onScene", { scene: scene.name }), press: () => prepare(scene.id ?? "") },
  ]);
}

export const prepareButton = (): Button => ({ label: t("Command.prepareFight"), press: askToPrepare });

/** Whom it is against, and where. A player is not told a scene's own name, which Foundry keeps from them. */
function nameOf(fight: Fight, number: number): string {
  const group = sourceOf(fight)?.group;
  const name = group ? t(`Fight.group.${group}`) : t("Fights.numbered", { number });
  const scene = game.user.isGM && game.combats.get(fight.id)?.stage?.name;
  return scene ? t("Fights.at", { name, scene }) : name;
}

function stateOf(fight: Fight): string {
  if (fight.outcome) return t("Fights.over");
  if (fight.round > 0) return t("Fight.round", { round: fight.round });
  return t(isPrepared(fight) ? "Fights.prepared" : "Fights.notStarted");
}

/** A button for each fight that this user knows of, or none if the only one is in view. */
export function fightList({ fights, focus }: Campaign): Button[] {
  const all = Object.values(fights);
  if (all.every(({ id }) => id === focus.fight)) return [];
  return all.map((fight, place) => ({
    key: fight.id,
    label: nameOf(fight, place + 1),
    figure: stateOf(fight),
    pressed: fight.id === focus.fight,
    press: () => switchTo(fight.id),
  }));
}

import { compact } from "es-toolkit";
import { fightSetting } from "../../commands/fight/settings.ts";
import { knownCampaign } from "../../commands/known.ts";
import { viewedCombat } from "../../commands/viewed-fight.ts";
import { findBattlefield } from "../../documents/battlefield.ts";
import { combatsInPlay } from "../../documents/combat.ts";
import { viewScene } from "../../platform/canvas.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { fightIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { askWhich } from "../base/ask.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { perform } from "../perform.ts";
import { absentOf, askForGroup } from "./add-foes.ts";
import { aftermathButton } from "./answers.ts";
import { prepareButton } from "./fight-list.ts";
import { speaksForParty, type SeenFight } from "./seen.ts";

async function showBattlefield(): Promise<void> {
  const scene = viewedCombat()?.stage ?? findBattlefield();
  // With several fights in play, nobody is pulled away from their own.
  if (scene && (scene.active || combatsInPlay().length > 1)) await viewScene(scene);
  else await perform("openBattlefield", {});
}

export function askToEnd(): Promise<void> {
  const campaign = knownCampaign();
  const fight = fightIn(campaign);
  const called = (["players", "enemies", null] as const).map((winner) =>
    commandButton(t(`Conduct.call.${winner ?? "neither"}`), "endFight", { winner }),
  );
  const clear = commandButton(t("Conduct.clear"), "clearFight", {});
  const underWay = fight && fight.round > 0 && !fight.outcome;
  return askWhich(t("Command.endFight"), t("Conduct.howEnds"), [
    ...(underWay ? called : []),
    aftermathButton(campaign),
    clear,
  ]);
}

const addGroup = (solid: boolean): Button => ({ label: t("Command.addGroup"), solid, press: askForGroup });

const battlefield = (): Button => ({ label: t("Fight.battlefield"), press: showBattlefield });

function addParty(campaign: Campaign, solid = false): Button | false {
  return absentOf(campaign).length > 0 && commandButton(t("Conduct.addParty"), "fieldParty", {}, { solid });
}

function askForMore({ campaign, fight }: SeenFight): Promise<void> {
  const automatic = fightSetting("autoRunEnemies");
  const buttons = [
    {
      label: t(automatic ? "Conduct.autoOff" : "Conduct.autoOn"),
      press: () => game.settings.set(SYSTEM_ID, "autoRunEnemies", !automatic),
    },
    commandButton(t("Conduct.playOut"), "runEnemies", { party: true }),
    addGroup(false),
    addParty(campaign),
    ...(fight.round > 0
      ? [
          commandButton(t("Command.nextStep"), "nextStep", {}),
          commandButton(t("Command.nextRound"), "nextRound", {}),
          commandButton(t("Command.previousTurn"), "previousTurn", {}),
          commandButton(t("Command.previousRound"), "previousRound", {}),
          commandButton(
            t(fight.retreating === "enemies" ? "Conduct.enemiesStay" : "Conduct.enemiesRetreat"),
            "retreat",
            { side: "enemies", on: fight.retreating !== "enemies" },
          ),
        ]
      : [commandButton(t("Conduct.clear"), "clearFight", {})]),
    battlefield(),
    prepareButton(),
  ];
  return askWhich(t("Conduct.more"), t("Conduct.moreWhat"), buttons);
}

function retreat({ fight, round }: SeenFight): Button {
  const hint = t(round.canRetreatNow ? "Conduct.retreatNow" : "Conduct.retreatLater");
  return {
    ...commandButton(t("Command.retreat"), "retreat", { on: fight.retreating !== "players" }),
    hint,
    pressed: fight.retreating === "players",
  };
}

function forGM(seen: SeenFight): (Button | false)[] {
  const { campaign, fight, round } = seen;
  const more = { label: t("Conduct.more"), press: () => askForMore(seen) };
  if (fight.outcome) {
    return [
      !fight.aftermath && !fight.chase && commandButton(t("Command.fightOn"), "fightOn", {}),
      commandButton(t("Command.clearFight"), "clearFight", {}),
    ];
  }
  if (fight.round > 0) {
    return [
      commandButton(t("Command.nextTurn"), "nextTurn", {}),
      retreat(seen),
      { label: t("Command.endFight"), press: askToEnd },
      more,
    ];
  }
  const [friends, foes] = [round.morale.players.fielded > 0, round.morale.enemies.fielded > 0];
  return [
    commandButton(t("Conduct.start"), "startFight", {}, { solid: friends && foes }),
    !friends && addParty(campaign, foes),
    addGroup(!foes),
    {
      ...commandButton(t("Command.setSurprise"), "setSurprise", { surprise: !fight.surprise }),
      hint: t("Conduct.surprise"),
      pressed: fight.surprise,
    },
    more,
  ];
}

function forPlayer(seen: SeenFight): (Button | false)[] {
  const { campaign, fight, underWay } = seen;
  const absent = absentOf(campaign, Object.values(campaign.characters));
  const own = fight.outcome ? [] : absent.filter(({ id }) => game.actors.get(id)?.isOwner);
  return [
    ...own.map(({ id, name }) => commandButton(t("Conduct.join", { who: name }), "joinFight", { who: id })),
    underWay && speaksForParty(campaign) && retreat(seen),
  ];
}

/** The buttons that run the fight as a whole. */
export function fightButtons(seen: SeenFight | undefined): (Button | false)[] {
  if (seen) return [aftermathButton(seen.campaign), ...(game.user.isGM ? forGM : forPlayer)(seen)];
  return game.user.isGM ? [addGroup(true), addParty(knownCampaign()), battlefield()] : [];
}

export function noFightView() {
  const buttons = compact(fightButtons(undefined));
  return { buttons, empty: t(game.user.isGM ? "Fight.empty.gm" : "Fight.empty.player"), steps: [] };
}

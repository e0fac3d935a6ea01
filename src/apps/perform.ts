import { cardById } from "../commands/card-record.ts";
import { revealsBlindRoll } from "../commands/definitions/command.ts";
import type { CommandRefusal, Result } from "../commands/engine/request.ts";
import { knownCampaign } from "../commands/known.ts";
import { currentMoment, send, type ArgsOf, type CommandName } from "../commands/send.ts";
import { nameAndImageIn } from "../commands/stores/campaign.ts";
import { notify } from "../platform/notify.ts";
import { t, tell } from "../platform/words.ts";
import { stringsIn } from "../rules/core/records.ts";
import type { Moment } from "../rules/day/moment.ts";
import { confirm } from "./base/ask.ts";
import { momentSeen } from "./moment-seen.ts";

export function refusalText(refusal: CommandRefusal, campaign = knownCampaign(stringsIn(refusal))): string {
  const facts =
    refusal.reason === "undoBlocked" ? { ...refusal, command: t(`Command.${refusal.command}`) } : refusal;
  return tell(`Refusal.${refusal.reason}`, facts, (id) => nameAndImageIn(campaign, id)?.name);
}

/** True whatever the verdict, and whether or not anything follows from it. */
function isRolledBlind(id: string): boolean {
  const card = cardById(id);
  if (game.user.isGM || !card?.blind) return false;
  return revealsBlindRoll(card.system.events, card.rolls.length > 0);
}

/** Only the two clicks of a double click share one moment. */
const pressedAt = new WeakMap<Moment, string>();

/** Sends a command for this user. This is the one place that shows a refusal, and lets the GM overrule it. */
export async function perform<Name extends CommandName>(
  name: Name,
  args: ArgsOf<Name>,
  overruled = false,
  moment = momentSeen(),
): Promise<Result> {
  const press = JSON.stringify([name, args, overruled]);
  const isSecondClick = pressedAt.get(moment) === press;
  pressedAt.set(moment, press);
  const result = await send(name, args, { overruled, moment });
  if (result.ok) {
    if (isRolledBlind(result.id)) notify(t("Blind.sent"), "info");
    return result;
  }
  // The first click did what was meant, or has been answered.
  if (isSecondClick || (result.refusal.reason === "movedOn" && result.refusal.echo)) return result;
  const text = refusalText(result.refusal);
  const inTheWay = result.refusal.reason === "undoBlocked" && game.user.isGM && result.refusal.cardless;
  if (inTheWay) {
    const agreed = await confirm({ title: t(`Command.${name}`), text, yes: t("Test.undoThat") });
    return agreed && (await perform("undo", { id: inTheWay })).ok
      ? perform(name, args, false, currentMoment())
      : result;
  }
  if (!result.overrulable || !game.user.isGM) {
    notify(text);
    return result;
  }
  const anyway = await confirm({ title: t(`Command.${name}`), text, yes: t("Action.overrule") });
  return anyway ? perform(name, args, true, moment) : result;
}

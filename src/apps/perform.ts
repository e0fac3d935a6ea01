import type { CommandRefusal, Result } from "../commands/engine/request.ts";
import { send, type ArgsOf, type CommandName } from "../commands/send.ts";
import { likenessIn, readCampaign } from "../commands/stores/campaign.ts";
import { stringsIn } from "../commands/strings-in.ts";
import { notify } from "../platform/notify.ts";
import { t, tell } from "../platform/words.ts";
import { confirm } from "./base/ask.ts";

export function refusalText(refusal: CommandRefusal, campaign = readCampaign(stringsIn(refusal))): string {
  const facts =
    refusal.reason === "undoBlocked" ? { ...refusal, command: t(`Command.${refusal.command}`) } : refusal;
  return tell(`Refusal.${refusal.reason}`, facts, (id) => likenessIn(campaign, id)?.name);
}

/** Two clicks on one thing share one result, and should share one message. */
const answered = new WeakSet<Result>();

/** Sends a command for this user. This is the one place that shows a refusal, and lets the GM overrule it. */
export async function perform<Name extends CommandName>(
  name: Name,
  args: ArgsOf<Name>,
  overruled = false,
): Promise<Result> {
  const result = await send(name, args, { overruled });
  if (result.ok || answered.has(result)) return result;
  answered.add(result);
  const text = refusalText(result.refusal);
  if (!result.overrulable || !game.user.isGM) {
    notify(text);
    return result;
  }
  const anyway = await confirm({ title: t(`Command.${name}`), text, yes: t("Action.overrule") });
  return anyway ? perform(name, args, true) : result;
}

/** The second click of a double click, which is nobody's wish to act twice. */
export function isRepeatClick(event: UIEvent): boolean {
  return event.detail > 1;
}

/** The action of any `data-action="command"`, which the `cs-command` helper writes. */
export async function performClicked(event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
  if (isRepeatClick(event)) return;
  await perform(dataset.command as CommandName, JSON.parse(dataset.args ?? "{}") as ArgsOf<CommandName>);
}

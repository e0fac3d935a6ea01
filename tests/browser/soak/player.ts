// Runs in a tab: the rules' bot looks at the real world, and acts on it as this tab's user.
import { sortBy } from "es-toolkit";
import { refusalText } from "../../../src/apps/perform.ts";
import { entryFor, readLog } from "../../../src/commands/engine/log.ts";
import { knownCampaign } from "../../../src/commands/known.ts";
import { readCampaign } from "../../../src/commands/stores/campaign.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { momentOf } from "../../../src/rules/day/moment.ts";
import { isVerdict } from "../../../src/rules/replay/verdicts.ts";
import { nextMove } from "../../../tools/soak/next-move/choose.ts";
import { randomMove } from "../../../tools/soak/random-moves/choose.ts";
import { Random } from "../../../tools/soak/random.ts";
import { flawIn, wordsOf } from "./wording.ts";

/** A GM turns the verdict of a recent roll, or applies one that was rolled blind. */
function ruling(random: Random) {
  const rolled = game.messages.contents
    .slice(-12)
    .filter(({ type, system }) => type === "card" && !system.undone && system.events.some(isVerdict));
  const card = rolled.findLast(({ system }) => system.held) ?? random.any(rolled)[0];
  if (!card) return undefined;
  if (card.system.held && !random.oneIn(3)) return { name: "applyBlind", args: { id: card.id } };
  const nth = random.between(0, card.system.events.filter(isVerdict).length - 1);
  return { name: "turnVerdict", args: { id: card.id, nth, passed: random.oneIn(2) } };
}

function secondThought(random: Random) {
  const cards = game.messages.contents
    .slice(-5)
    .filter((card) => card.type === "card" && (game.user.isGM || card.isAuthor));
  const [card] = random.any(cards.filter(({ system }) => system.undoable));
  if (!card) return undefined;
  const offer = card.system.events.find(({ type }) => type === "rerollOffered");
  if (!offer) return { name: "undo", args: { id: card.id } };
  return { name: "reroll", args: { id: card.id, who: offer.who, nth: offer.nth, way: offer.ways[0] } };
}

/** The next thing that this user thinks of doing. Players mostly mind their own characters. */
export function choose(seed: number) {
  const random = new Random(seed);
  const campaign = knownCampaign();
  const { isGM } = game.user;
  const own = membersOf(campaign).filter(({ id }) => game.actors.get(id).isOwner);
  const style = { usesAtlas: true, gmEdits: isGM, size: 4, splits: true, hasSecrets: true };
  if (own.length === 0) return { name: "createRandom", args: { count: 1 } };
  if (isGM && random.oneIn(7)) return ruling(random);
  if (random.oneIn(7)) return secondThought(random);
  if (random.oneIn(isGM ? 4 : 2)) return randomMove(campaign, random, style, own);
  const move = nextMove(campaign, random, style);
  const isForAnother = "who" in move.args && !own.some(({ id }) => id === move.args.who);
  return isGM || !isForAnother || random.oneIn(5) ? move : randomMove(campaign, random, style, own);
}

/** Sends a move, and tells what its sender saw, what came of it, and what they read if it was refused. */
export function press({ name, args }) {
  const saw = momentOf(knownCampaign());
  // A copy, since the move may have been made in another frame.
  const answer = game.system.api.run(name, structuredClone(args)).then((result) => ({
    result,
    ...(result.ok ? { ran: entryFor(result.id)?.moment } : { said: refusalText(result.refusal) }),
  }));
  return { saw, answer };
}

/** Leaves one window open, so that it is redrawn through all that follows and its words are read. */
export function glance(seed: number): void {
  const random = new Random(seed);
  for (const app of foundry.applications.instances.values())
    if (app.hasFrame && app.element.tagName !== "DIALOG") void app.close();
  const [actor] = random.any(game.actors.filter(({ visible }) => visible));
  if (random.oneIn(4)) document.querySelector('[data-action="atlas"]')?.click();
  else void actor?.sheet.render({ force: true });
}

export function setRollMode(mode: string): void {
  const isV14 = game.release.generation >= 14;
  void game.settings.set("core", isV14 ? "messageMode" : "rollMode", isV14 ? mode : `${mode}roll`);
}

/** Every document, in an order that is the same in each tab. */
export function worldAsText(): string {
  const names = ["actors", "items", "scenes", "combats", "journal", "messages", "macros", "folders"];
  const all = Object.fromEntries(names.map((name) => [name, game[name].map((one) => one._source)]));
  const tokenActors = Object.fromEntries(
    sortBy(
      game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
      ["id"],
    )
      .filter(({ actorLink }) => !actorLink)
      .map(({ id, actor }) => [id, actor?.toObject()]),
  );
  return JSON.stringify({ ...all, tokenActors, time: game.time.worldTime }, (key, value) =>
    key === "_stats" ? undefined : value?.[0]?._id ? sortBy(value, ["_id"]) : value,
  );
}

export function flawsOnScreen(): string[] {
  return [...document.querySelectorAll(".curved-sword")].flatMap((element) => flawIn(wordsOf(element)) ?? []);
}

export { meddle, retypeDay } from "./handiwork.ts";
export { readCampaign, readLog as loggedActions };

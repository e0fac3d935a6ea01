// Two worlds that differ only in a secret look the same to a player, and answer them alike.
import { findKey } from "es-toolkit";
import { packUuid } from "../../../src/data/compendia.ts";
import { fightIn, focusedOn, partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { newCharacter } from "../../../src/rules/campaign/character.ts";
import { creaturesIn } from "../../../src/rules/campaign/fight.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { keyOf } from "../../../src/rules/campaign/map/geometry.ts";
import { newFoe } from "../../../src/rules/combat/foes.ts";
import { optionsOf } from "../../../src/rules/combat/view/options.ts";
import type { GameEvent } from "../../../src/rules/core/events.ts";
import { itemFor } from "../../../src/rules/items/stock.ts";
import { knownTo } from "../../../src/rules/secrets/gate.ts";
import { edited, type HandEdit } from "../by-hand.ts";
import { Game, type AcceptedMove, type RefusedMove } from "../game.ts";
import { attempt, subjectOf, tableUuid, type Move } from "../move.ts";
import { Random } from "../random.ts";
import { GM, ownerOf, SECRET, senderOf, type Mode } from "../users.ts";
import { ensure, ensureSame } from "./fault.ts";
import { cardFor } from "./secrets.ts";

/** What a GM may do out of the players' sight. It cannot be done if a move is missing or refused. */
export interface Secret {
  edit?: HandEdit;
  moves?: ((campaign: Campaign) => Move | false | null | undefined)[];
  /** `public` unless given. */
  mode?: Mode;
}

const FAR_OFF = { q: 90, r: -40 };
const [SPY, SIDEBAR_FOE] = [`${SECRET}Character0`, `${SECRET}SidebarFoe`];

const onMap = (move: Move) => (campaign: Campaign) => journeyIn(campaign).at && move;
const atPeace = (move: Move) => (campaign: Campaign) => !fightIn(campaign) && move;
const foe = (slug: string) => ({ uuid: packUuid("foes", slug) });
const aSettlement = () => attempt("rollSettlement", { name: SECRET });

const lurker = (slug: string): Secret => ({
  moves: [
    (campaign) =>
      fightIn(campaign)?.outcome === null &&
      attempt("addFoe", { ...foe(slug), field: "short", hidden: true }),
  ],
});

export const SECRETS: Record<string, Secret> = {
  "a draft": { edit: (world) => (world.drafts[SECRET] = { ...itemFor(world, "mace"), slug: SECRET }) },
  "a character of the GM's": { edit: ({ characters }) => (characters[SPY] = newCharacter(SPY, SECRET)) },
  "a foe in the sidebar, armed": {
    edit: (world) =>
      (world.foes[SIDEBAR_FOE] = { ...newFoe(world, "footman", () => SECRET), id: SIDEBAR_FOE }),
    moves: [() => attempt("takeItem", { who: SIDEBAR_FOE, uuid: packUuid("equipment", "shield") })],
  },
  "a prepared fight": { moves: [() => attempt("prepareFight", {}), () => attempt("addFoe", foe("vampire"))] },
  "a hidden vampire": lurker("vampire"),
  "a hidden footman": lurker("footman"),
  "a settlement": { moves: [aSettlement] },
  "a lair": { moves: [onMap(attempt("addFeature", { at: FAR_OFF, kind: "lair", variety: "troll" }))] },
  "a stocked place": { moves: [onMap(attempt("stockFoe", { at: FAR_OFF, ...foe("leader") }))] },
  "a table": {
    moves: [
      onMap(attempt("setTable", { region: keyOf(FAR_OFF), link: { uuid: tableUuid("road"), name: SECRET } })),
    ],
  },
  "notes on the party's hex": {
    moves: [
      (world) =>
        partyIn(world)?.at && attempt("editHex", { at: partyIn(world)?.at ?? FAR_OFF, notes: SECRET }),
    ],
  },
  "a question": { mode: "self", moves: [() => attempt("askOracle", { question: SECRET })] },
  "an encounter": {
    mode: "blind",
    moves: [(world) => journeyIn(world).at && atPeace(attempt("rollEncounter", {}))(world)],
  },
  pursuers: { mode: "blind", moves: [atPeace(attempt("sendPursuers", { kind: "agents" }))] },
  "another encounter in the hex that waits": {
    moves: [() => attempt("changeNarration", { encounter: true })],
  },
  "a person": { moves: [() => attempt("rollPerson", {})] },
  "a known person's secret": {
    moves: [
      ({ people }) => {
        const person = findKey(people, ({ met }) => met);
        return !!person && attempt("editPerson", { person, facts: { secret: SECRET } });
      },
    ],
  },
  "a job": {
    moves: [
      () =>
        attempt("addJob", {
          title: SECRET,
          patron: { name: SECRET },
          goal: { kind: "steps", steps: [SECRET] },
        }),
    ],
  },
  "a rumor": { moves: [() => attempt("addRumor", { text: SECRET })] },
  "news from afar": {
    moves: [
      aSettlement,
      ({ settlements }) =>
        attempt("addNews", {
          settlement: Object.keys(settlements).at(-1) ?? "",
          kind: "shortage",
          good: "fur",
        }),
    ],
  },
};

/** By these a secret is a secret no more. */
const REVEALING: readonly GameEvent["type"][] = ["fighterRevealed", "pursuersCaughtUp", "pursuersShown"];

/** The campaign with that secret in it, having checked that its making showed nothing. */
function keeping(
  { edit, moves = [], mode = "public" }: Secret,
  plain: Campaign,
  player: string,
  seed: number,
) {
  const game = new Game(seed, SECRET);
  let campaign = edit ? edited(plain, new Random(seed), edit) : plain;
  for (const choose of moves) {
    const move = choose(campaign);
    const step = move && game.play(campaign, { move, sender: GM, mode, overruled: false });
    if (!step || "refused" in step) return undefined;
    ensureSame(cardFor(step, senderOf(step.after, player)), null, "The making of a secret has a card");
    campaign = step.after;
  }
  return focusedOn(campaign, plain.focus);
}

/** All that a player has to go on: the campaign, and what the characters may do in its fight. */
function viewOf(campaign: Campaign, player: string) {
  // Only a command is given the tables.
  const known = knownTo({ ...campaign, tables: {} }, senderOf(campaign, player));
  const fight = fightIn(known);
  const own = (fight ? creaturesIn(fight) : []).filter((who) => known.characters[who]);
  return { known, options: own.map((who) => optionsOf(known, who)) };
}

const eventsOf = (outcome: AcceptedMove | RefusedMove) => ("refused" in outcome ? [] : outcome.events);

/** Has a player of the party make this move in both worlds. Gives how far the two could be compared. */
export function auditTwoWorlds(
  name: string,
  plain: Campaign,
  move: Move,
  seed: number,
  secret = SECRETS[name],
) {
  const owners = [subjectOf(move), ...(partyIn(plain)?.members ?? [])];
  const sender = owners.map((who) => ownerOf(plain, who)).find((user) => user !== GM);
  const kept = sender && secret && partyIn(plain) && keeping(secret, plain, sender, seed);
  if (!kept) return "notMade";
  const fault = `With ${name}, ${sender}`;
  ensureSame(viewOf(kept, sender), viewOf(plain, sender), `${fault} sees another world`);

  const play = (world: Campaign) =>
    new Game(seed, "twin").play(world, { move, sender, mode: "public", overruled: false });
  const answerTo = (outcome: AcceptedMove | RefusedMove) =>
    "refused" in outcome ? outcome.refused : cardFor(outcome, senderOf(outcome.after, sender));
  const [one, other] = [play(kept), play(plain)];
  if (eventsOf(one).some(({ type }) => REVEALING.includes(type))) return "tookPart";
  ensure(!JSON.stringify(answerTo(one)).includes(SECRET), () => `${fault} is told of it.`);

  const has = (outcome: AcceptedMove | RefusedMove, type: GameEvent["type"]) =>
    eventsOf(outcome).some((event) => event.type === type);
  // A hidden fighter counts toward morale, so it may hold a side that would break.
  const heldItsSide = kept.fights !== plain.fights && has(one, "fightEnded") !== has(other, "fightEnded");
  // Under Narrate first, pursuers who have caught up wait for the GM to show them.
  const [held = 0, heldAnyway = 0] = [one, other].map(
    (answer) => eventsOf(answer).filter((event) => event.type === "narrationBegan" && event.night).length,
  );
  const waits =
    kept.parties !== plain.parties &&
    (held > heldAnyway || (has(one, "narrationBegan") && !has(other, "narrationBegan")));
  if (heldItsSide || waits || JSON.stringify(eventsOf(one)).includes(SECRET)) return "tookPart";
  ensureSame(answerTo(one), answerTo(other), `${fault} gets another answer`);
  return "alike";
}

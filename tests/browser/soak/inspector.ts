// Runs in a tab: the rules' bot plays on plain data, and Foundry's side of the system is shown every step.
import { omit } from "es-toolkit";
import { ButtonSet } from "../../../src/apps/base/buttons.ts";
import { compose, inPlainWords } from "../../../src/apps/cards/compose.ts";
import { entryText } from "../../../src/apps/chronicle/story.ts";
import { refusalText } from "../../../src/apps/perform.ts";
import { cardFor } from "../../../src/commands/card.ts";
import { entriesOf } from "../../../src/rules/campaign/chronicle.ts";
import { JOURNEY_KEYS } from "../../../src/rules/campaign/journey.ts";
import { CHAPTER_WORDS } from "../../../src/rules/story/passages.ts";
import { playCampaign } from "../../../tools/soak/campaign.ts";
import { counter } from "../../../tools/soak/counts.ts";
import { alteredIn } from "./altered.ts";
import { flawIn as unworded, wordsOf } from "./wording.ts";

const IDENTITY = ["id", "name", "img", "items", "type", "origin"];

/** Each part of a campaign that has a data model, and its keys that are kept elsewhere. */
function* modelled({ characters, foes, parties, settlements, people, fights }) {
  const actors = {
    character: characters,
    enemy: foes,
    party: parties,
    settlement: settlements,
    person: people,
  };
  for (const [type, all] of Object.entries(actors)) {
    for (const actor of Object.values(all)) {
      yield [
        "Actor",
        type,
        actor,
        [...IDENTITY, "boosts", "grantedRanks", ...(type === "party" ? JOURNEY_KEYS : [])],
      ];
      for (const item of actor.items ?? []) yield ["Item", item.type, item, IDENTITY];
    }
  }
  for (const fight of Object.values(fights)) {
    yield ["Combat", "base", fight, ["id", "round", "combatants"]];
    for (const combatant of Object.values(fight.combatants))
      yield ["Combatant", "base", combatant, ["creature", "hidden"]];
  }
}

const checked = new WeakSet();

function* faultsOfStoring(campaign) {
  for (const [documentName, type, state, elsewhere] of modelled(campaign)) {
    if (checked.has(state)) continue;
    checked.add(state);
    const system = omit(state, elsewhere);
    const model = new CONFIG[documentName].dataModels[type](structuredClone(system), { strict: true });
    yield* alteredIn(system, model.toObject(), `${documentName} ${type}`);
  }
}

function cardText({ move, before, after, events, faces }, draw): string {
  const call = { id: foundry.utils.randomID(), command: move.name, sender: game.user };
  const matter = {
    events,
    faces,
    audience: { whisper: [], blind: false },
    subject: move.args.who ?? "",
    undoable: true,
    before,
    after,
  };
  const message = new ChatMessage.implementation(structuredClone(cardFor(call, matter, inPlainWords).data));
  const holder = document.createElement("template");
  holder.innerHTML = draw({ ...compose(message, () => after), undoBeside: 0, buttonSet: new ButtonSet() });
  holder.innerHTML += message.content;
  return wordsOf(holder.content);
}

export async function inspect(seeds: number[], days: number, flawIn = unworded) {
  const draw = await foundry.applications.handlebars.getTemplate("systems/curved-sword/templates/card.hbs");
  const faults = new Map();
  const seen = counter();
  const note = (fault?: string) => fault && faults.set(fault.replace(/ in: .*|\d/g, ""), fault);
  for (const seed of seeds) {
    const { chronicle } = playCampaign(seed, days, {
      accepted(step) {
        seen.accepted(step);
        for (const fault of faultsOfStoring(step.after)) note(fault);
        const flaw = step.events.length > 0 && flawIn(cardText(step, draw));
        note(flaw && `${step.move.name} ${flaw}`);
      },
      refused(refusing) {
        seen.refused(refusing);
        const flaw = flawIn(refusalText(refusing.refused, refusing.before));
        note(flaw && `${refusing.refused.reason} ${flaw}`);
      },
    });
    const told = entriesOf(chronicle).filter(({ kind }) => kind !== CHAPTER_WORDS);
    for (const entry of told) note(flawIn(entryText(entry)));
  }
  return { faults: [...faults.values()], counts: seen.counts };
}

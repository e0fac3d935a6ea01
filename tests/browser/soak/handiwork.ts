// Runs in a GM's tab: what they do through Foundry itself, past the system's buttons.
import { calendarJournal, storedDay } from "../../../src/commands/stores/calendar.ts";
import { readCampaign } from "../../../src/commands/stores/campaign.ts";
import { packUuid } from "../../../src/data/compendia.ts";
import { typed } from "../../../tools/soak/audit/text.ts";
import { NOTHING_TO_PICK, Random } from "../../../tools/soak/random.ts";
import { holdingsOf } from "./holdings.ts";

const actors = (...types: string[]) => game.actors.filter(({ type }) => types.includes(type));
const fighters = () => game.combats.contents.flatMap(({ combatants }) => combatants.contents);
const anyActor = (random: Random) =>
  random.pick(actors("character", "settlement", "party", "enemy", "person"));
const anyJournal = (random: Random) => random.pick(game.journal.contents);

/** No card tells what a copied character starts with, so the copy carries a note of it. */
function asCopy({ id, name }) {
  const original = readCampaign().characters[id];
  return { name: `${name} (Copy)`, ...(original && { flags: { world: { opening: holdingsOf(original) } } }) };
}

const duplicate = (original) => original.clone(asCopy(original), { save: true, addSource: true });

function importCopy(original) {
  const { _id, ...data } = original.toObject();
  return original.constructor.create({ ...data, ...asCopy(original) });
}

async function plant(name: string): Promise<void> {
  const bow = (await fromUuid(packUuid("equipment", "longbow"))).toObject();
  const { uuid } = await Actor.create({ name, type: "enemy", items: [bow] });
  if (!game.combat) await game.system.api.run("addGroup", { group: "bandits", size: 2, party: true });
  await game.system.api.run("addFoe", { uuid, field: "far", hidden: true });
}

/** Each of these changes how the others' clicks are taken, and a GM may change it at any moment. */
const WAYS = {
  decider: ["anyone", "anyone", "leader", "gm"],
  narrateFirst: [false, false, true],
  livingWorld: [true, true, false],
};

/** Each begins its `work`, and may say more that the reckoning needs. */
const DEEDS = {
  deleteToken: (random) => ({ work: random.pick(fighters()).token?.delete() }),
  deleteCombatant: (random) => ({ work: random.pick(fighters()).delete() }),
  deleteCombat: (random) => ({ work: random.pick(game.combats.contents).delete() }),
  deleteActor(random) {
    const actor = anyActor(random);
    return { work: actor.delete(), actor: actor.id };
  },
  deleteJournal: (random) => ({ work: anyJournal(random).delete() }),
  duplicate: (random) => ({ work: duplicate(random.pick([anyActor, anyActor, anyJournal])(random)) }),
  importCopy: (random) => ({ work: importCopy(random.pick([anyActor, anyActor, anyJournal])(random)) }),
  retypeStamina(random) {
    const actor = random.pick([...actors("character"), ...fighters().flatMap((one) => one.actor ?? [])]);
    return { work: actor.update({ "system.stamina.value": random.between(0, actor.system.stamina.max) }) };
  },
  typeNotes(random) {
    const [actor, words] = [random.pick(actors("character", "party")), typed(random.between(0, 1e9))];
    return { work: actor.update({ "system.notes": `<p>${words}</p>` }), actor: actor.id, words };
  },
  changeSetting(random) {
    const [key, values] = random.pick(Object.entries(WAYS));
    return { work: game.settings.set("curved-sword", key, random.pick(values)) };
  },
  typeSecret(random) {
    const secret = `Secret ${random.between(1000, 9999)}`;
    const [person] = random.any(actors("person"));
    const { at } = random.pick(Object.values(readCampaign().parties));
    const inHex = () => at && game.system.api.run("editHex", { at, notes: secret });
    return { work: random.oneIn(2) ? person?.update({ "system.secret": secret }) : inHex(), secret };
  },
  plantLurker(random) {
    const lurker = `Lurker ${random.between(1000, 9999)}`;
    return { work: plant(lurker), lurker };
  },
};

/** What Foundry says when the line fails, or another hand was quicker. */
const MISHAPS = /could not save|does not exist/;

/** Answers a question that is waiting, or does one thing by hand. `saved` is set once it has been. */
export function meddle(seed: number) {
  const random = new Random(seed);
  const [answer] = random.any([...document.querySelectorAll("dialog.application .form-footer button")]);
  if (answer) return (answer.click(), { name: "answerDialog" });
  const name = random.pick([...Object.keys(DEEDS), "plantLurker"]);
  try {
    const { work, ...facts } = DEEDS[name](random);
    const deed = { name, ...facts };
    void work?.then(
      (saved) => (deed.saved = Boolean(saved)),
      (error) => MISHAPS.test(error.message) || console.error(error),
    );
    return deed;
  } catch (error) {
    if (error === NOTHING_TO_PICK) return undefined;
    throw error;
  }
}

/** As a macro would, past the sheet's question. Gives the number of days that it added. */
export async function retypeDay(): Promise<number> {
  const day = storedDay();
  const page = calendarJournal.inUse()?.pages.getName("today");
  await page?.update({ "system.contents.day": day + 2 });
  return storedDay() - day;
}

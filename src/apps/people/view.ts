import { sortBy } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { actorFor, type SwordActor } from "../../documents/actor.ts";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import {
  ATTITUDES,
  hexOfHome,
  MAX_LINE_LENGTH,
  partyOfPerson,
  settlementOfHome,
  type Person,
} from "../../rules/campaign/person.ts";
import { FOES } from "../../rules/combat/foes.ts";
import { keysOf } from "../../rules/core/records.ts";
import { MAX_NOTE_LENGTH } from "../../rules/world/notes.ts";
import { openAtlas } from "../atlas/open.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { openSheet } from "../base/open.ts";
import { personJobsView } from "../jobs/list-view.ts";
import { companyButtons, wageText } from "./buttons.ts";
import { homeChoices, homeName } from "./homes.ts";

interface Mode {
  editable: boolean;
  editing: boolean;
}

function homeButton(campaign: Campaign, person: Person): Button {
  const [settlement, at] = [settlementOfHome(campaign, person), hexOfHome(campaign, person)];
  return { label: homeName(campaign, person), press: () => (at ? openAtlas({ at }) : openSheet(settlement)) };
}

/** Their own foe, then the world's others, then the stock ones. */
function foeChoices({ foes, people }: Campaign, person: Person) {
  const taken = Object.values(people).map(({ fightsAs }) => fightsAs);
  const choiceOf = (id: string) => {
    const [foe, actor, chosen] = [foes[id], actorFor(id), id === person.fightsAs];
    if (!foe || !actor || actor.token) return [];
    // Their own has their name, which would not say what it is.
    const label = chosen && Object.hasOwn(FOES, foe.slug) ? t(`Foe.${foe.slug}.name`) : foe.name;
    return { value: actor.uuid, label, chosen };
  };
  const free = Object.values(foes).filter(({ id }) => !taken.includes(id));
  const stock = keysOf(FOES).map((value) => ({ value, label: t(`Foe.${value}.name`) }));
  return {
    world: [person.fightsAs, ...sortBy(free, ["name"]).map(({ id }) => id)].flatMap(choiceOf),
    stock: sortBy(stock, ["label"]),
  };
}

function statusOf(campaign: Campaign, person: Person): string {
  const party = partyOfPerson(campaign, person);
  if (person.dead) return t("Person.status.dead");
  if (party) return t("Person.status.along", { name: party.name });
  if (!game.user.isGM) return "";
  return t(`Person.status.${person.met ? "met" : person.hidden ? "hidden" : "unmet"}`);
}

/** What only someone in the world has, as against one in a compendium. */
function worldView(campaign: Campaign, person: Person, { editable, editing }: Mode) {
  const { id, met } = person;
  const foe = campaign.foes[person.fightsAs];
  const isForHire = !person.dead && (person.forHire || !!partyOfPerson(campaign, person));
  return {
    inWorld: true,
    status: statusOf(campaign, person),
    show:
      editable &&
      commandButton(
        t(met ? "Person.hide" : "Person.show"),
        "showPerson",
        { person: id, met: !met },
        { key: "show" },
      ),
    home: homeButton(campaign, person),
    homes: editing && homeChoices(campaign, person),
    foes: editing && foeChoices(campaign, person),
    foe: editable && foe && { label: t("Person.openFoe"), press: () => openSheet(foe.id) },
    fights: !!foe && !person.dead,
    wage: isForHire && wageText(person),
    company: companyButtons(campaign, person, { anywhere: editable }),
    jobs: !editing && personJobsView(campaign, id, game.user.isGM),
    attitudes:
      editable &&
      ATTITUDES.map((attitude) =>
        commandButton(
          t(`Term.attitude.${attitude}`),
          "editPerson",
          { person: id, facts: { attitude } },
          { key: attitude, pressed: attitude === person.attitude },
        ),
      ),
  };
}

/** Someone whom Foundry shares only in part, or whom this player does not know of, is a name and notes. */
export function personView(actor: SwordActor<"person">, mode: Mode) {
  const campaign = knownCampaign();
  const person = actor.pack ? undefined : campaign.people[actor.id ?? ""];
  if (!game.user.isGM && (!person || actor.limited)) return {};
  const { role, wants, attitude, secret } = actor.system;
  return {
    known: { role, wants, attitude: t(`Term.attitude.${attitude}`), secret: game.user.isGM && secret },
    longest: { line: MAX_LINE_LENGTH, secret: MAX_NOTE_LENGTH },
    ...(person && worldView(campaign, person, mode)),
  };
}

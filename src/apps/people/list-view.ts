import { difference, sortBy } from "es-toolkit";
import { systemPath } from "../../platform/system.ts";
import { dotted, t } from "../../platform/words.ts";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Coord } from "../../rules/campaign/map/geometry.ts";
import {
  holderOf,
  homeAt,
  partyOfPerson,
  peopleAt,
  peopleWith,
  type Home,
  type Person,
} from "../../rules/campaign/person.ts";
import { findSettlement } from "../../rules/campaign/settlement.ts";
import type { Id } from "../../rules/core/actor.ts";
import { postsIn } from "../../rules/people/making.ts";
import type { Button } from "../base/buttons.ts";
import { openSheet } from "../base/open.ts";
import { companyButtons, openPost, rollButton, wageText } from "./buttons.ts";
import { homeName } from "./homes.ts";

interface Row {
  img: string;
  open: Button;
  detail: string;
  /** For the GM: why players do not see this row. */
  unseen?: string | false;
  attitude?: { kind: string; label: string } | false;
  buttons?: Button[];
}

interface Group {
  title: string;
  rows: Row[];
  roll?: Button | false;
}

function rowsOf(
  campaign: Campaign,
  people: Person[],
  isGM: boolean,
  aside: (person: Person) => string,
): Row[] {
  return sortBy(people, ["name"]).map((person) => ({
    img: person.img,
    open: { label: person.name, key: person.id, press: () => openSheet(person.id) },
    detail: dotted(person.role, aside(person)),
    unseen: isGM && !person.met && t(person.hidden ? "Person.tag.hidden" : "Person.tag.unmet"),
    attitude: !person.dead && { kind: person.attitude, label: t(`Term.attitude.${person.attitude}`) },
    buttons: companyButtons(campaign, person),
  }));
}

/** Those who have no Actor yet. */
function postRows(campaign: Campaign, settlement: Id): Row[] {
  const place = findSettlement(campaign, settlement);
  const posts = place ? postsIn(place).filter((post) => !holderOf(campaign, settlement, post)) : [];
  return posts.map((post) => {
    const [role, name] = [t(`Rolled.role.${post}`), post === "representative" && place?.representative?.name];
    return {
      img: systemPath("assets/types/person.svg"),
      open: { label: name || role, key: post, press: () => openPost(settlement, post) },
      detail: name ? role : "",
    };
  });
}

function residents(campaign: Campaign, home: Home, title: string, isGM: boolean): Group {
  const hire = (person: Person): string => (person.forHire ? wageText(person) : "");
  return {
    title,
    rows: [...postRows(campaign, home.settlement), ...rowsOf(campaign, peopleAt(campaign, home), isGM, hire)],
    roll: isGM && rollButton(home),
  };
}

function company(campaign: Campaign, isGM: boolean): Group {
  const party = partyIn(campaign);
  const along = party ? peopleWith(campaign, party) : [];
  return { title: t("Person.group.along"), rows: rowsOf(campaign, along, isGM, wageText) };
}

function listOf(...groups: Group[]) {
  return { groups: groups.filter(({ rows, roll }) => rows.length > 0 || roll) };
}

/** For `{{> cs-people-list}}` on a settlement's sheet. */
export function settlementPeopleView(campaign: Campaign, settlement: Id, isGM: boolean) {
  return listOf(residents(campaign, { settlement, at: null }, t("Folder.people"), isGM));
}

/** For `{{> cs-people-list}}` on a party's sheet. */
export function partyPeopleView(campaign: Campaign, isGM: boolean) {
  return listOf(company(campaign, isGM));
}

/** For `{{> cs-people-tab}}` in the atlas. */
export function peopleTabView(campaign: Campaign, selected: Coord, isGM: boolean) {
  const [home, party, all] = [
    homeAt(campaign, { at: selected }),
    partyIn(campaign),
    Object.values(campaign.people),
  ];
  const living = all.filter(({ dead }) => !dead);
  const others = difference(living, [
    ...peopleAt(campaign, home),
    ...(party ? peopleWith(campaign, party) : []),
  ]);
  const whereabouts = (person: Person): string =>
    partyOfPerson(campaign, person)?.name ?? homeName(campaign, person);
  return listOf(
    company(campaign, isGM),
    residents(campaign, home, homeName(campaign, home), isGM),
    { title: t("Person.group.elsewhere"), rows: rowsOf(campaign, others, isGM, whereabouts) },
    { title: t("Folder.dead"), rows: rowsOf(campaign, difference(all, living), isGM, whereabouts) },
  );
}

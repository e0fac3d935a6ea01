import * as v from "valibot";
import { nameHeir } from "../../rules/builder/heirs.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { FATES } from "../../rules/campaign/character.ts";
import { ATTITUDES, MAX_LINE_LENGTH, partyOfPerson, personOf, POSTS } from "../../rules/campaign/person.ts";
import { setFate } from "../../rules/character/membership.ts";
import { FOES, newFoe } from "../../rules/combat/foes.ts";
import type { Id } from "../../rules/core/actor.ts";
import { idAmong, wholeNumber } from "../../rules/core/arguments.ts";
import { happened } from "../../rules/core/events.ts";
import { refuse } from "../../rules/core/play.ts";
import { keysOf } from "../../rules/core/records.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { armPerson, disarmPerson } from "../../rules/people/arming.ts";
import { editPerson, movePerson, namedHome, showPerson } from "../../rules/people/editing.ts";
import { sendHome, takePerson } from "../../rules/people/hiring.ts";
import { keepPerson, rollPerson } from "../../rules/people/making.ts";
import { coord, id, name, prose, textUpTo } from "./args.ts";
import { Build } from "./career.ts";
import { command, type Permission } from "./command.ts";
import { anyone, byGM, ownerOfWho, partyMember } from "./permissions.ts";

const Home = v.object({
  settlement: v.optional(v.union([id, v.literal("")]), ""),
  at: v.nullish(coord, null),
});

const line = textUpTo(MAX_LINE_LENGTH);

const wage = wholeNumber(0, MAX_TYPED);

const Facts = v.object({
  name: v.exactOptional(v.pipe(name, v.nonEmpty())),
  img: v.exactOptional(v.pipe(v.string(), v.nonEmpty())),
  role: v.exactOptional(line),
  wants: v.exactOptional(line),
  attitude: v.exactOptional(idAmong(ATTITUDES)),
  secret: v.exactOptional(prose),
  hidden: v.exactOptional(v.boolean()),
  dead: v.exactOptional(v.boolean()),
  forHire: v.exactOptional(v.boolean()),
  wage: v.exactOptional(wage),
});

const named = ({ person }: { person: Id }, { people }: Campaign) => ({ name: people[person]?.name ?? "" });

/** Someone who travels with a party is that party's to send on. */
const withPerson: Permission<{ person: Id }> = (sender, args, campaign) => {
  const person = campaign.people[args.person];
  const party = person && partyOfPerson(campaign, person);
  return party?.members.length
    ? party.members.some((who) => sender.owns(who))
    : partyMember(sender, args, campaign);
};

export const PERSON_COMMANDS = {
  rollPerson: command({
    ...byGM,
    args: v.optional(Home, {}),
    prepares: (_args, after, before) =>
      named({ person: Object.keys(after.people).find((person) => !before.people[person]) ?? "" }, after),
    rule: (play, home) =>
      play.emit({ type: "personAdded", person: rollPerson(play, namedHome(play, home)).id }),
  }),
  keepPerson: command({
    may: anyone,
    depends: [],
    args: v.object({ settlement: id, post: idAmong(POSTS) }),
    prepares: true,
    quiet: true,
    rule(play, args, { sender }) {
      const person = keepPerson(play, args);
      if (sender.isGM || person.met) return;
      if (person.hidden) refuse({ reason: "waitForGM" });
      person.met = true;
    },
  }),
  editPerson: command({
    ...byGM,
    args: v.object({ person: id, facts: Facts }),
    prepares: named,
    rule: editPerson,
  }),
  movePerson: command({
    ...byGM,
    args: v.object({ person: id, home: Home }),
    prepares: named,
    rule: movePerson,
  }),
  armPerson: command({
    ...byGM,
    // With neither a stock foe nor the address of another, they fight no more.
    args: v.object({ person: id, stock: v.optional(idAmong(keysOf(FOES))), uuid: v.optional(v.string()) }),
    prepares: named,
    rule(play, { person: id, stock, uuid }, { foe }) {
      const person = personOf(play.campaign, id);
      if (uuid !== undefined) return armPerson(play, person, foe ?? refuse({ reason: "notAFoeToFightAs" }));
      if (!stock) return disarmPerson(play, person);
      armPerson(
        play,
        person,
        newFoe(play.campaign, stock, () => play.newId()),
      );
    },
  }),
  showPerson: command({
    ...byGM,
    args: v.object({ person: id, met: v.boolean() }),
    card: (events) => (happened(events, "personLeft") ? "gm" : "public"),
    rule: showPerson,
  }),
  takePerson: command({
    may: withPerson,
    depends: ["place"],
    args: v.object({ person: id, party: v.optional(id), wage: v.optional(wage) }),
    card: "public",
    rule: (play, args, { sender }) => takePerson(play, { ...args, byGM: sender.isGM }),
  }),
  sendHome: command({
    may: withPerson,
    depends: [],
    args: v.object({ person: id }),
    card: "public",
    rule: sendHome,
  }),
  setFate: command({
    may: ownerOfWho,
    depends: [],
    args: v.object({ who: id, fate: idAmong(FATES) }),
    card: "public",
    rule: setFate,
  }),
  nameHeir: command({
    may: ownerOfWho,
    depends: [],
    args: v.object({
      ...Build.entries,
      who: id,
      inherits: v.optional(v.boolean(), true),
      party: v.optional(id),
    }),
    card: "public",
    rule: nameHeir,
  }),
};

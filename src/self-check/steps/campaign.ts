// Parties, people and what they do together. Each rests on some write that Foundry must take.
import { noop } from "es-toolkit";
import { execute } from "../../commands/engine/execute.ts";
import { loadCommands } from "../../commands/load.ts";
import { currentMoment } from "../../commands/send.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { actorFor } from "../../documents/actor.ts";
import { t } from "../../platform/words.ts";
import { aCharacter, choose, expect, opens, run, type Step } from "../check.ts";

const { NONE, OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

async function aMember() {
  const actor = await aCharacter();
  if (!Object.values(readCampaign().parties).some(({ members }) => members.includes(actor.ref)))
    await run("joinParty", { who: actor.ref });
  return actor;
}

const partyWith = (who: string): string =>
  Object.values(readCampaign().parties).find(({ members }) => members.includes(who))?.id ?? "";

/** The actor that a job has made. */
async function madeBy(job: Promise<unknown>) {
  const before = new Set(game.actors);
  await job;
  return game.actors.find((actor) => !before.has(actor));
}

export const CAMPAIGN_STEPS: Step[] = [
  {
    name: "A party splits and joins again, and undo",
    async run() {
      const [stays, goes] = [(await aMember()).ref, (await aMember()).ref];
      await run("splitParty", { members: [goes] });
      const parties: [string, string] = [partyWith(stays), partyWith(goes)];
      expect(parties[0] !== parties[1], "two parties");
      expect(actorFor(parties[1])?.ownership.default === OWNER, "the new one to be every player's");
      const { id } = await run("joinParties", { parties });
      expect(!parties.every(actorFor), "one party's actor to go");
      await run("undo", { id });
      expect(parties.every(actorFor) && partyWith(goes) === parties[1], "it to come back under its id");
    },
  },
  {
    name: "A player's proposal, and the GM's answer",
    async run() {
      const player = game.users.find(({ isGM }) => !isGM);
      if (!player) return "not tried, since the world has no player";
      await (await aMember()).update({ ownership: { [player.id]: OWNER } });
      await choose("decider", "gm");
      const { focus, day } = readCampaign();
      const id = foundry.utils.randomID();
      const request = { id, command: "endDay", args: {}, overruled: false, focus, moment: currentMoment() };
      const audience = { whisper: [], blind: false };
      await execute((await loadCommands()).COMMANDS.endDay, { ...request, audience, sender: player }, noop);
      const waits = () => Object.values(readCampaign().proposals).some(({ user }) => user === player.id);
      expect(waits() && readCampaign().day === day, "the day to wait for the GM");
      expect(game.messages.get(id)?.author === player, "a card in the player's name");
      await run("endDay", {});
      expect(!waits(), "the proposal to be settled");
      return undefined;
    },
  },
  {
    name: "A person is filed in a folder, shown to the players, and mourned",
    async run() {
      const actor = await madeBy(run("rollPerson", {}));
      expect(actor?.is("person"), "a person");
      const [person, living] = [actor.ref, actor.folder];
      expect(living && actor.ownership.default === NONE, "them to be in a folder, and hidden");
      await run("showPerson", { person, met: true });
      expect(Number(actor.ownership.default) === OBSERVER, "players to see them");
      const { id } = await run("editPerson", { person, facts: { dead: true } });
      expect(actor.folder && actor.folder !== living, "the folder of the dead");
      await run("undo", { id });
      expect(actor.folder.id === living.id, "their own folder again");
    },
  },
  {
    name: "An heir takes the place of a user's character, and undo",
    async run() {
      const dead = await aCharacter();
      await game.user.update({ character: dead.id });
      await dead.update({ system: { fate: "dead" } });
      const { id } = await run("nameHeir", {
        who: dead.ref,
        name: t("SelfCheck.title"),
        vocation: "warrior",
      });
      const heir = game.user.character;
      expect(heir?.is("character") && heir.system.heirOf === dead.ref, "the user to have the heir");
      await run("undo", { id });
      expect(game.user._source.character === dead.id, "the user to have the first one again");
    },
  },
  {
    name: "An ambition is taken and dropped, and undo",
    async run() {
      await choose("livingWorld", true);
      const actor = await aCharacter();
      const stored = () => actor._source.system.ambition;
      await run("takeAmbition", { who: actor.ref, kind: "own", title: "To pass" });
      const { id } = await run("dropAmbition", { who: actor.ref });
      expect(stored() === null, "the field to be empty");
      await run("undo", { id });
      expect(stored()?.title === "To pass", "it to be filled again");
    },
  },
  {
    name: "A job is offered, taken and removed",
    async run() {
      const member = await aMember();
      const title = `Job ${member.ref}`;
      const kept = () => Object.values(readCampaign().jobs).find((job) => job.title === title);
      const goal = { kind: "steps", steps: ["Report"] };
      await run("addJob", { title, goal, patron: { name: "A patron" }, anywhere: true, offered: true });
      const job = kept()?.id ?? "";
      await run("takeJob", { job });
      expect(kept()?.state === "taken", "the job to be taken");
      await run("removeJob", { job });
      expect(!kept(), "its key to be removed from the records");
    },
  },
  {
    name: "The living world's news and standing",
    async run() {
      await choose("livingWorld", true);
      const town = await madeBy(run("rollSettlement", { size: "town" }));
      expect(town?.is("settlement"), "a settlement");
      const settlement = town.ref;
      await run("addNews", { settlement, kind: "other", text: "All is well.", heard: true });
      await run("setStanding", { settlement, standing: 2 });
      expect(town.system.deeds.length > 0, "the settlement to remember");
      await opens(town.sheet, ".cs-news");
    },
  },
];

import { expect, test } from "vitest";
import { createCharacter } from "../../../src/rules/builder/creation.ts";
import { nameHeir } from "../../../src/rules/builder/heirs.ts";
import { createRandom } from "../../../src/rules/builder/random-build.ts";
import { faceIn, facePath } from "../../../src/rules/campaign/faces.ts";
import { leaveParty, setFate } from "../../../src/rules/character/membership.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { balanceOf } from "../../../src/rules/debt/ledger.ts";
import { settleSharing } from "../../../src/rules/debt/sharing.ts";
import { aCampaign, aCharacter, play, refusalOf } from "../playing.ts";
import { accountsAt, inTown } from "../trade/towns.ts";

/** A Nomad is of the first tier, and so begins 100 in debt. */
const NOMAD = { name: "Cy", img: "", vocation: "nomad", ranks: {}, weapon: "" };
const HEIR = { ...NOMAD, who: "ada", inherits: true };
const fated = (fate) => ({ who: "ada", fate });

function afterAda(sketch) {
  const campaign = aCampaign([aCharacter("bo")]);
  campaign.characters.ada = aCharacter("ada", { fate: "dead", ...sketch });
  return campaign;
}

const cyIn = ({ characters }) => Object.values(characters).find(({ name }) => name === "Cy");

test.each([
  [340, true, 440, 0],
  [-60, true, 40, 0],
  [340, false, 100, 340],
])(
  "after a debt of %i, inheriting %s, the newcomer owes %i and the dead %i",
  (debt, inherits, owes, left) => {
    const { campaign, events } = play(afterAda({ debt }), nameHeir, { ...HEIR, inherits });
    const cy = cyIn(campaign);
    expect([cy, campaign.characters.ada].map(({ ledger }) => balanceOf(ledger))).toEqual([owes, left]);
    expect(campaign.parties.party.members).toEqual(["bo", cy.id]);
    expect(cy.heirOf).toBe(inherits ? "ada" : "");
    expect(events.filter(({ type }) => type === "heirNamed")).toEqual(
      inherits ? [{ type: "heirNamed", who: cy.id, dead: "ada", debt }] : [],
    );
    expect(refusalOf(campaign, nameHeir, HEIR)).toEqual({ reason: "succeededAlready", who: "ada" });
  },
);

test.each(["alive", "retired"])("someone who is %s has no heir", (fate) => {
  expect(refusalOf(afterAda({ fate }), nameHeir, HEIR)).toEqual({ reason: "stillLiving", who: "ada" });
});

test("where debt is shared, an heir who leaves takes the inherited debt along", () => {
  const shared = afterAda({ debt: 340 });
  shared.settings.sharedDebt = true;
  const { campaign } = play(shared, nameHeir, HEIR);
  expect(balanceOf(campaign.parties.party.ledger)).toBe(440);
  expect(balanceOf(cyIn(play(campaign, leaveParty, { who: cyIn(campaign).id }).campaign).ledger)).toBe(440);
});

test("an heir gets what is in the bank, and a clean start does not", () => {
  const town = inTown([aCharacter("ada"), aCharacter("bo")], { accounts: { ada: 250 } });
  const lost = play(town, setFate, fated("dead")).campaign;
  const { campaign } = play(lost, nameHeir, HEIR);
  expect(accountsAt(campaign)).toEqual({ [cyIn(campaign).id]: 250 });
  expect(accountsAt(play(lost, nameHeir, { ...HEIR, inherits: false }).campaign)).toEqual({ ada: 250 });
});

test("a death that is only told takes them out of the party, with their own part of a shared debt", () => {
  const party = aCampaign([aCharacter("ada", { debt: 340 }), aCharacter("bo", { debt: 500 })]);
  party.settings.sharedDebt = true;
  const shared = play(party, settleSharing, {}).campaign;
  const told = play(shared, setFate, fated("dead")).campaign;
  expect([told.parties.party.members, balanceOf(told.characters.ada.ledger)]).toEqual([["bo"], 340]);

  const written = structuredClone(shared);
  written.characters.ada.fate = "dead";
  expect(play(written, nameHeir, HEIR).events.find(({ type }) => type === "heirNamed").debt).toBe(340);
});

test("only the GM brings someone back, who can then have another heir", () => {
  const { campaign } = play(afterAda({}), nameHeir, HEIR);
  expect(refusalOf(campaign, setFate, fated("alive"))).toEqual({ reason: "notAlive", who: "ada" });
  const back = play(campaign, setFate, fated("alive"), [], true).campaign;
  expect(refusalOf(play(back, setFate, fated("dead")).campaign, nameHeir, HEIR)).toBeUndefined();
});

test("twenty new characters in one party have twenty faces", () => {
  const { characters } = play(aCampaign([]), createRandom, { count: 20 }, seededDice(1)).campaign;
  expect(new Set(Object.values(characters).flatMap(({ img }) => faceIn(img) ?? [])).size).toBe(20);
});

test("the face that the builder showed is kept unless another has taken it, and a picked one always", () => {
  const face = facePath("character", "caesar");
  const made = (img, build) =>
    cyIn(play(aCampaign([aCharacter("bo", { img })]), createCharacter, build).campaign);
  expect(made("", { ...NOMAD, shown: face }).img).toBe(face);
  expect(made(face, { ...NOMAD, shown: face }).img).not.toBe(face);
  expect(made(face, { ...NOMAD, img: face }).img).toBe(face);
});

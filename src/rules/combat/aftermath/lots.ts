import type { Creature } from "../../actor.ts";
import { characterOf, creatureOf } from "../../campaign.ts";
import type { Character } from "../../character/character.ts";
import { leaveParty } from "../../character/membership.ts";
import { takePack } from "../../character/vocation.ts";
import { loseGems } from "../../debt/gems.ts";
import { addDebt, debtOf } from "../../debt/ledger.ts";
import { loseItem, takesSlot } from "../../items/slots.ts";
import { itemFor } from "../../items/stock.ts";
import { refuse, type Play } from "../../play.ts";
import { record } from "../../world/chronicle.ts";
import { combatantOf, fightOf } from "../fight.ts";
import type { Foe } from "../foe.ts";
import { lives, type Fate } from "./plan.ts";

function forfeitStamina(play: Play, { id, stamina }: Character): void {
  if (stamina.max <= 1) return;
  stamina.max -= 1;
  stamina.value = Math.min(stamina.value, stamina.max);
  play.emit({ type: "staminaForfeited", who: id, max: stamina.max });
}

/** A rune that is carved into the mind cannot be taken. */
function strip(play: Play, character: Character, slug: string): void {
  const pack = itemFor(play.campaign, slug);
  if (pack.type !== "vocation") refuse({ reason: "notAVocation" });
  const taken = character.items.filter(
    (item) => takesSlot(item) && !(item.type === "rune" && item.memorised),
  );
  for (const { id } of taken) loseItem(play, character, id);
  loseGems(play, character, character.gems);
  forfeitStamina(play, character);
  takePack(play, character, pack);
}

/** The sheet stays, with its fate written on it. */
function retire(play: Play, character: Character, fate: Character["fate"]): void {
  character.fate = fate;
  record(play, `fate.${fate}`, { name: character.name });
  if (play.campaign.party?.members.includes(character.id)) leaveParty(play, { who: character.id });
  const debt = debtOf(play.campaign, character);
  if (fate === "thrall" && debt > 0) addDebt(play, character, -debt, { reason: "thrall" });
}

function facedDread({ campaign }: Play, { verdict }: Fate): boolean {
  return Object.values(fightOf(campaign).combatants).some(
    ({ side, creature }) => side !== verdict.side && campaign.foes[creature]?.traits.dreadful,
  );
}

function meetAsCharacter(play: Play, character: Character, fate: Fate): void {
  const { lot, pack, verdict } = fate;
  if (lot === "escapes" && facedDread(play, fate)) forfeitStamina(play, character);
  if (lot === "captured" && verdict.ransom)
    addDebt(play, character, verdict.ransom.total, { reason: "ransom" });
  if (lot === "stripped" && pack) strip(play, character, pack);
  if (!lives(lot)) retire(play, character, lot === "thrall" ? "thrall" : "dead");
}

function leadAway(play: Play, { id, name, img, ransomBonus }: Foe, carrier: Character): void {
  carrier.items.push({ id: play.newId(), type: "captive", slug: "captive", name, img, ransomBonus });
  play.emit({ type: "captiveTaken", who: carrier.id, target: id });
}

/** Thrown weapons are gathered up by the winners, and by everyone if the GM simply stopped the fight. */
function leaveThrownWeapons(play: Play, creature: Creature, { verdict }: Fate): void {
  const { outcome } = fightOf(play.campaign);
  if (outcome?.winner === verdict.side || (outcome?.how === "called" && !outcome.winner)) return;
  const thrown = combatantOf(play.campaign, creature.id)?.thrown ?? [];
  for (const { id } of creature.items.filter((item) => thrown.includes(item.id)))
    loseItem(play, creature, id);
}

export function meetLot(play: Play, fate: Fate): void {
  const { campaign } = play;
  const { lot, carrier } = fate;
  const { who, side } = fate.verdict;
  const creature = creatureOf(campaign, who);
  const [character, foe] = [campaign.characters[who], campaign.foes[who]];
  if (foe && carrier) leadAway(play, foe, characterOf(campaign, carrier));
  else if (lot !== "stands" && !combatantOf(campaign, who)?.hidden)
    play.emit({ type: "lotMet", who, side, lot });
  creature.stamina.value = lives(lot) ? Math.max(1, creature.stamina.value) : 0;
  leaveThrownWeapons(play, creature, fate);
  if (character) meetAsCharacter(play, character, fate);
}

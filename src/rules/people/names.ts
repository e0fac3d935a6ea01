import type { Look } from "../campaign/faces.ts";
import { pickFresh } from "../character/faces.ts";
import { lookOf } from "../character/names.ts";
import { pickOne, type Dice } from "../core/dice.ts";

/** None of these is a name that a character is rolled with. */
const GIVEN: Record<Look, string[]> = {
  woman: `Agnessa Alenka Amaranth Anahit Asta Berenike Bruna Calla Dagmar Delphine Dorota Edda Elspet Esme
    Fariba Fenna Gisela Golnar Hanne Hedda Imre Ione Irsa Jelka Junia Katrin Kiraz Lale Livia Ludmila Mahin Marit
    Melantha Nadezh Neva Odile Oksana Parvin Philippa Quilla Rasha Rohese Sanne Sevda Sidonie Talin Thekla Una
    Vesna Wilmet Xanthe Yasmin Ysolde Zabet Zofia`.split(/\s+/),
  man: `Abelard Aram Bastian Bohdan Caspar Cyrus Dacian Dimitar Edrik Emeric Evander Faruk Florian Gaspard
    Goran Hakob Hamid Ilarion Ishmer Jarek Joren Kasim Konrad Laszlo Levon Matthis Mehrab Milos Nestor Nikan Odo
    Osric Pavel Quintus Radomir Rustam Sandor Severin Stoyan Tarik Tibor Tomas Ulric Umar Vahan Viggo Wendel
    Xerxes Yorick Yusuf Zdenko Zurvan`.split(/\s+/),
};

const FAMILY = `Aldous Amberly Ashgrove Barlow Bellwether Brack Calder Cinder Crake Dunmore Ebbets Fallow
  Fenwick Flint Garrow Glasswright Gorse Hask Heddle Hollis Ingram Ivers Jessop Kettle Kilner Lark Loam Madder
  Mallow Nettle Norrow Oakum Orrin Pellam Pike Quarrel Quill Reddle Rook Saltby Sedge Shale Tallow Tansy Thatch
  Umber Underhay Varley Vetch Wick Withy Woad Yarnell Aslani Bagrat Cherkes Davit Erzen Firuz Gurgen Hazar Ilkhan
  Javan Kamsar Lorri Mamikon Narses Orbel Pahlav Rustav Suren Toros Uzun Vartan Yervand Zakar`.split(/\s+/);

/** A name whose parts are as unlike those of `others` as they can be. */
export function rollPersonName(dice: Dice, others: readonly { name: string }[], look?: Look): string {
  const used = others.flatMap(({ name }) => name.split(/\s+/));
  const given = GIVEN[look ?? pickOne<Look>(dice, ["woman", "man"])];
  return `${pickFresh(dice, given, used)} ${pickFresh(dice, FAMILY, used)}`;
}

/** Whether a name is one of our women's or men's. */
export function lookOfPerson(name: string): Look | undefined {
  const parts = name.split(/\s+/);
  const isAmong = (look: Look): boolean => parts.some((part) => GIVEN[look].includes(part));
  return (["woman", "man"] as const).find(isAmong) ?? lookOf(name);
}

import { ADA, idOf } from "../sending.ts";

const [person, settlement] = ["person", "town"].map(idOf);

export const PERSON_ROWS = {
  rollPerson: ["gm", "", {}],
  keepPerson: ["anyone", "", { settlement, post: "witch" }],
  editPerson: ["gm", "", { person, facts: {} }],
  movePerson: ["gm", "", { person, home: {} }],
  armPerson: ["gm", "", { person }],
  showPerson: ["gm", "", { person, met: true }, { card: "public" }],
  takePerson: ["party", "place", { person }, { card: "public" }],
  sendHome: ["party", "", { person }, { card: "public" }],
  setFate: ["owner", "", { who: ADA, fate: "dead" }, { card: "public" }],
  nameHeir: ["owner", "", { who: ADA, name: "Cy", vocation: "nomad" }, { card: "public" }],
};

const { fields } = foundry.data;

/** What this tab's system has been told, for a test to read. */
const heard = [];
Object.assign(globalThis, { heard });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () =>
      new fields.NumberField({ integer: true, min: 0, max: 9, initial: 3, nullable: false });
    return {
      health: new fields.SchemaField({ value: points(), max: points() }),
      tags: new fields.ArrayField(new fields.StringField()),
      ledger: new fields.TypedObjectField(new fields.SchemaField({ sum: points() })),
      notes: new fields.HTMLField(),
    };
  }

  prepareDerivedData() {
    this.health.max += 100;
  }
}

class Reversing extends Combat {
  _sortCombatants(a, b) {
    if (this) throw new Error("_sortCombatants was bound.");
    return (a.parent.round === 2 ? -1 : 1) * a.name.localeCompare(b.name);
  }

  async _onStartTurn({ name }, { skipped }) {
    heard.push(`start ${name}${skipped ? " skipped" : ""}`);
  }

  async _onEndRound({ round }) {
    heard.push(`end round ${round}`);
  }
}

class HeroSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {
  static DEFAULT_OPTIONS = { classes: ["tiny"], form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/curved-sword/sheet.hbs" } };
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Combat.documentClass = Reversing;
  foundry.documents.collections.Actors.registerSheet("tiny", HeroSheet);
  game.socket.on("system.curved-sword", (data, senderId) => heard.push(`${data} from ${senderId}`));
});

Hooks.on("preUpdateActor", (_actor, { name }) => {
  heard.push("preUpdate");
  return name !== "Vetoed";
});
Hooks.on("updateActor", () => heard.push("update"));

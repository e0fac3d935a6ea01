export type Bearer = Actor.Implementation | Item.Implementation;

/** Conditions are effects too, but the fight looks after those. */
export function effectRows(bearer: Bearer) {
  return bearer.effects
    .filter(({ statuses }) => statuses.size === 0)
    .map(({ id, name, disabled }) => ({ id, name, disabled }));
}

function effectAt(bearer: Bearer, target: HTMLElement) {
  return bearer.effects.get(target.dataset.effectId ?? "");
}

/** For `{{> cs-effects}}`. Foundry's own editor does the editing. */
export const EFFECT_ACTIONS = {
  async addEffect(this: { document: Bearer }): Promise<void> {
    await (await import("./new-effect.ts")).askForEffect(this.document);
  },
  async openEffect(this: { document: Bearer }, _event: Event, target: HTMLElement): Promise<void> {
    await effectAt(this.document, target)?.sheet?.render(true);
  },
  async deleteEffect(this: { document: Bearer }, _event: Event, target: HTMLElement): Promise<void> {
    await effectAt(this.document, target)?.delete();
  },
};

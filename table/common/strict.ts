/** Names that promises, JSON, Handlebars and test tools look for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "nodeType", "__esModule", "__proto__"]);

export const lacks = (what: string): Error => new Error(`The practice table has no ${what}.`);

function guard<T extends object>(target: T, describe: (receiver: object) => string): T {
  return new Proxy(target, {
    get(object, key, receiver: object) {
      if (key in object || typeof key === "symbol" || PROBES.has(key))
        return Reflect.get(object, key, receiver);
      throw lacks(`${describe(receiver)}.${key}`);
    },
  });
}

/** Makes reading a missing member throw, so that a gap in the stand-in never passes for `undefined`. */
export const strict = <T extends object>(name: string, members: T): T => guard(members, () => name);

/** The same for every instance of a class and its subclasses. */
export function strictInstances({ prototype }: { prototype: object }): void {
  const parent = Object.create(Object.getPrototypeOf(prototype) as object) as object;
  Object.setPrototypeOf(
    prototype,
    guard(parent, (receiver) => receiver.constructor.name),
  );
}

import { systemPath } from "../../platform/system.ts";

export function template(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

// Looks up what our JSON Schema allows under a path of keys.

export interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  type?: string | string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
  description?: string;
  enum?: unknown[];
  examples?: unknown[];
}

/** With all that it refers to. A list stands for its items, so a path need not count them. */
function alternatives(schema: Schema | undefined, root: Schema, seen = new Set<Schema>()): Schema[] {
  if (!schema || seen.has(schema)) return [];
  seen.add(schema);
  const named = root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
  return [schema, ...[named, schema.items, ...(schema.anyOf ?? [])].flatMap((one) => alternatives(one, root, seen))];
}

function under(schema: Schema, key: string): Schema[] {
  if (schema.properties && Object.hasOwn(schema.properties, key)) return [schema.properties[key]];
  const matching = Object.entries(schema.patternProperties ?? {}).filter(([pattern]) => new RegExp(pattern).test(key));
  if (matching.length) return matching.map(([, one]) => one);
  return typeof schema.additionalProperties === "object" ? [schema.additionalProperties] : [];
}

export function schemasAt(root: Schema, keys: string[]): Schema[] {
  let found = alternatives(root, root);
  for (const key of keys) {
    found = found.flatMap((one) => under(one, key.toLowerCase())).flatMap((one) => alternatives(one, root));
  }
  return found;
}

/** Whether only keys can come under it, and never a text or a list. */
export function holdsKeys(root: Schema, keys: string[]) {
  const types = new Set(schemasAt(root, keys).flatMap((one) => one.type ?? []));
  return types.has("object") && !types.has("string") && !types.has("array");
}

export function meaningAt(root: Schema, keys: string[]) {
  return schemasAt(root, keys)
    .find((one) => one.description)
    ?.description?.replaceAll("`", "");
}

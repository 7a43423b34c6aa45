type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${Lowercase<First>}${Rest extends Uncapitalize<Rest> ? "" : "_"}${SnakeCase<Rest>}`
  : "";

/** The members of an enum of codes.ts as the API spells them, each at the index that is its code. */
export function namesOf<Codes extends object>(codes: Codes): readonly SnakeCase<keyof Codes>[] {
  return Object.values(codes)
    .filter((name) => typeof name === "string")
    .map((name) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase() as SnakeCase<keyof Codes>);
}

// Names and school numbers as students type them.

export interface Person {
  name: string;
  number: string; // at school; may be empty
}

/** One line, with single spaces and nothing invisible. */
export function tidy(text: string): string {
  return text.normalize().replace(/[\p{C}\s]+/gu, " ").trim();
}

/** The same for "Ayşe  IŞIK" and "ayse isik". */
export function keyOf(name: string): string {
  const bare = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");
  return bare.split(/[^\p{L}\p{N}]+/u).filter(Boolean).join(" ");
}

/** The same for "042" and "42". */
export function numberKey(number: string): string {
  return keyOf(number).replaceAll(" ", "").replace(/^0+/, "");
}

export function isName(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** A class or a number, as in "Ayşe 9-A", is no surname. */
export function isFirstNameOnly(name: string): boolean {
  return tidy(name).split(" ").filter((word) => isName(word) && !/\d/.test(word)).length === 1;
}

/** "Ayşe" may be the "Ayşe Işık" of last week. */
export function namesAreAlike(one: string, other: string): boolean {
  const words = (text: string) => keyOf(text).split(" ");
  const holds = (long: string, short: string) => words(short).every((word) => words(long).includes(word));
  return holds(one, other) || holds(other, one);
}

export function numbersDiffer(one: Person, other: Person): boolean {
  return !!one.number && !!other.number && numberKey(one.number) !== numberKey(other.number);
}

export function numbersMatch(one: Person, other: Person): boolean {
  return !!one.number && !!other.number && !numbersDiffer(one, other);
}

export function isSamePerson(one: Person, other: Person): boolean {
  if (numbersMatch(one, other)) return namesAreAlike(one.name, other.name);
  return !numbersDiffer(one, other) && keyOf(one.name) === keyOf(other.name);
}

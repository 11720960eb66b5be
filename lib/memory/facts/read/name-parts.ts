import type { Claim } from '../fact';

const latinName =
  /^(?:(?:dr|prof|mr|mrs|ms)\.? )?(\p{sc=Latin}[\p{sc=Latin}'’-]*)(?: (?:.+? )??((?:(?:van|von|de|da|dos|del|der|di|la|bin|al) )*\S+))?$/iu;

/** The given and family name in a name. One in another script is only split where it has a space, family name first. */
export function nameParts<Name extends Claim>(name: Name): Name[] {
  const latin = latinName.exec(name.value);
  const [, given, family] = latin ?? [];
  const spaced = latin ? [] : name.value.split(/\s/);
  const parts =
    spaced.length === 2 ? { familyName: spaced[0], givenName: spaced[1] } : { givenName: given, familyName: family };
  return (['givenName', 'familyName'] as const).flatMap((slot) => {
    const value = parts[slot];
    return value ? [{ ...name, slot, value }] : [];
  });
}

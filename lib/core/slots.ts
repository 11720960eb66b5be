export const slotGroups = [
  'identity',
  'contact',
  'home',
  'work',
  'people',
  'health',
  'things',
  'tastes',
  'plans',
  'answers',
] as const;
export type SlotGroup = (typeof slotGroups)[number];

export const sensitivities = ['health', 'finance', 'contact', 'identifier'] as const;
export type Sensitivity = (typeof sensitivities)[number];

type Rules = {
  group: SlotGroup;
  /** It holds one value at a time, so a newer one replaces the older. */
  single?: true;
  sensitive?: Sensitivity;
};

const table = {
  name: { group: 'identity', single: true },
  givenName: { group: 'identity', single: true },
  familyName: { group: 'identity', single: true },
  nameReading: { group: 'identity', single: true },
  nickname: { group: 'identity', single: true },
  pronouns: { group: 'identity', single: true },
  age: { group: 'identity', single: true },
  birthDate: { group: 'identity', single: true, sensitive: 'identifier' },
  identifier: { group: 'identity', sensitive: 'identifier' },
  nationality: { group: 'identity' },
  language: { group: 'identity' },
  trait: { group: 'identity' },
  email: { group: 'contact', single: true, sensitive: 'contact' },
  workEmail: { group: 'contact', single: true, sensitive: 'contact' },
  phone: { group: 'contact', single: true, sensitive: 'contact' },
  workPhone: { group: 'contact', single: true, sensitive: 'contact' },
  link: { group: 'contact', sensitive: 'contact' },
  street: { group: 'home', single: true, sensitive: 'contact' },
  unit: { group: 'home', single: true, sensitive: 'contact' },
  postalCode: { group: 'home', single: true, sensitive: 'contact' },
  city: { group: 'home', single: true },
  region: { group: 'home', single: true },
  country: { group: 'home', single: true },
  origin: { group: 'home' },
  housing: { group: 'home' },
  employer: { group: 'work', single: true },
  jobTitle: { group: 'work', single: true },
  work: { group: 'work' },
  school: { group: 'work' },
  education: { group: 'work' },
  skill: { group: 'work' },
  finance: { group: 'work', sensitive: 'finance' },
  maritalStatus: { group: 'people', single: true },
  relation: { group: 'people' },
  pet: { group: 'people' },
  allergy: { group: 'health', sensitive: 'health' },
  condition: { group: 'health', sensitive: 'health' },
  medication: { group: 'health', sensitive: 'health' },
  diet: { group: 'health' },
  avoids: { group: 'health' },
  vehicle: { group: 'things' },
  possession: { group: 'things' },
  tool: { group: 'things' },
  taste: { group: 'tastes' },
  habit: { group: 'tastes' },
  goal: { group: 'plans' },
  project: { group: 'plans' },
  plan: { group: 'plans' },
  answers: { group: 'answers' },
} satisfies Record<string, Rules>;

export type Slot = keyof typeof table;
export const slots: Record<Slot, Rules> = table;
export const slotNames = Object.keys(table) as Slot[];

import { type Claim, self } from './fact';
import type { Slot } from './slots';

export const slotLabels: Record<Slot, string> = {
  name: 'Name',
  givenName: 'Given name',
  familyName: 'Family name',
  nameReading: 'Name in kana',
  nickname: 'Goes by',
  pronouns: 'Pronouns',
  age: 'Age',
  birthDate: 'Date of birth',
  identifier: 'ID number',
  nationality: 'Nationality',
  language: 'Speaks',
  trait: 'Describes you',
  email: 'Email',
  workEmail: 'Work email',
  phone: 'Phone',
  workPhone: 'Work phone',
  link: 'Link',
  street: 'Street',
  unit: 'Flat or building',
  postalCode: 'Postal code',
  city: 'City',
  region: 'State or region',
  country: 'Country',
  origin: 'From',
  housing: 'Living',
  employer: 'Employer',
  jobTitle: 'Job title',
  work: 'Work',
  school: 'School',
  education: 'Studies',
  skill: 'Skill',
  finance: 'Money',
  maritalStatus: 'Relationship',
  relation: 'Family',
  pet: 'Pet',
  allergy: 'Allergy',
  condition: 'Condition',
  medication: 'Medicine',
  diet: 'Diet',
  avoids: 'Avoids',
  vehicle: 'Vehicle',
  possession: 'Owns',
  tool: 'Uses',
  taste: 'Likes',
  habit: 'Habit',
  goal: 'Goal',
  project: 'Project',
  plan: 'Plan',
  answers: 'Answers',
};

export const dislikeLabel = 'Dislikes';

export function labelOf({ slot, negative }: Claim): string {
  return negative ? dislikeLabel : slotLabels[slot];
}

/** The label, and whose fact it is. */
export function fullLabelOf(claim: Claim): string {
  return `${labelOf(claim)}${claim.subject === self ? '' : ` (${claim.subject})`}`;
}

export const spelledOut = (claim: Claim): string => `${fullLabelOf(claim)}: ${claim.value}`;

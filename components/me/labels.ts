import type { SlotGroup } from '../../lib/core/slots';

export const groupNames: Record<SlotGroup, string> = {
  identity: 'About you',
  contact: 'Contact',
  home: 'Home',
  work: 'Work and money',
  people: 'Family and pets',
  health: 'Health and food',
  things: 'Things and tools',
  tastes: 'Tastes and habits',
  plans: 'Goals and plans',
  answers: 'How you like answers',
};

import type { Group } from '../../lib/memory/facts/slots';

export const groupNames: Record<Group, string> = {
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

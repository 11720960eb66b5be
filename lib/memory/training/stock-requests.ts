import type { Goal } from '../suggestions/gate/goals';

/** Messages that people send with each goal, for examples in which the user's own is not known. */
export const stockRequests: Record<Goal, string[]> = {
  food: [
    'Where should I go for dinner tonight?',
    'Suggest a restaurant for Saturday.',
    'Find me a good place for lunch.',
  ],
  travel: ['Plan a long weekend away for me.', 'Where could I go on holiday by train?', 'Suggest a food tour nearby.'],
  outing: ['What could I do this weekend?', 'Suggest a day out for Sunday.', 'Which museums are worth a visit?'],
  gift: ['Help me choose a birthday present.', 'What would make a good gift?'],
  exercise: ['Make me a weekly workout plan.', 'How should I start getting fitter?'],
  health: ['What can I take for a headache?', 'Which supplements are safe for me?', 'How can I sleep better?'],
  code: ['How should I set up a new project?', 'Which testing framework should I pick?'],
  shopping: ['Where should I buy a new laptop?', 'Which phone contract is good value?'],
  style: ['Recommend a warm winter coat.', 'What should I wear to a wedding?'],
  screen: ['What should I watch tonight?', 'Recommend a series.'],
  reading: ['What should I read next?', 'Recommend a book for a long flight.'],
  music: ['Make me a playlist for the weekend.', 'Which album should I try next?'],
  games: ['Which game should I play next?', 'Recommend a game for the evening.'],
  home: ['Which houseplants should I get?', 'What kind of sofa should I buy?'],
  pets: ['What should I look for in a vet?', 'How do I find a good pet sitter?'],
  learning: ['Which course should I take next?', 'Make me a study plan.'],
  work: [
    'Write a short bio for my profile.',
    'How should I prepare for a job interview?',
    'Help me ask for a promotion.',
  ],
  money: ['How should I start saving for retirement?', 'Which savings account should I open?'],
  transport: ['What maintenance should I plan for this year?', 'Which tyres should I buy?'],
};

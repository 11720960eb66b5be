import { chainPage, sampleChat, sampleNote, sleeperPage, starterPage } from '../../cli/demo/sample';

// Sample data, as in the demo. The secrets guard nothing else.

export const passphrase = 'sample passphrase';
export const savedAt = Date.UTC(2026, 11, 26, 12);

const at = savedAt - 86_400_000;
const pageOf = ({ url, title, paragraphs }, times = 1) => ({
  kind: 'page',
  url,
  title,
  text: Array(times).fill(paragraphs.join('\n')).join('\n'),
  at,
});

export const forgottenPage = pageOf(sleeperPage);
export const waitingNote = { kind: 'note', id: 'waiting', text: 'Sample note: this one was still in the inbox.', at };
export const captures = [
  pageOf(starterPage),
  pageOf(chainPage, 4),
  forgottenPage,
  { kind: 'note', id: 'chain', text: sampleNote, at },
  {
    kind: 'chat',
    conversation: 'chat.example:1',
    url: 'https://chat.example/c/1',
    title: sampleChat.title,
    turns: [
      { id: '1', author: 'self', text: `I live in Porto. I am allergic to peanuts. ${sampleChat.prompt}` },
      { id: '2', author: 'assistant', text: sampleChat.answer },
    ],
    at,
  },
];

export const sites = {
  excluded: ['private.example'],
  allowed: ['team.example'],
  chatOrigins: ['https://chat.example'],
};

const turn = (id, text, ago = 0) => ({
  id,
  author: id.startsWith('q') ? 'self' : 'assistant',
  text,
  at: at - ago * 86_400_000,
});
const teaChat = (turns, more) => ({
  kind: 'chat',
  conversation: 'chat.example:2',
  title: 'Sample tea',
  turns,
  toEnd: true,
  at,
  ...more,
});
const daily = (text, ago) => ({
  kind: 'page',
  url: 'https://daily.example/',
  title: 'Sample daily',
  text,
  at: at - ago * 86_400_000,
});
const [forgottenTurn, keptTurn] = [
  turn('q1', 'Sample question from a day that was forgotten.', 5),
  turn('q2', 'Which tea is the mildest?'),
];

/** What version 2 added. */
export const pausedTurn = turn('q3', 'Sample question that was asked during a pause.');
export const forgottenDay = { from: forgottenTurn.at - 1, to: forgottenTurn.at + 1 };
export const essays = ['Otters hold hands while they sleep.', 'Ravens bring gifts to their feeders.'];
export const reopenedChat = teaChat([forgottenTurn, keptTurn, turn('b2', 'White tea.'), pausedTurn], {
  at: savedAt + 1,
});
export const laterCaptures = [
  teaChat([forgottenTurn, keptTurn, turn('a2', 'Oolong, I think.')], { at: at - 1 }),
  teaChat([forgottenTurn, keptTurn, turn('b2', 'White tea.')]),
  daily(essays[0], 1),
  daily(essays[1], 0),
  {
    kind: 'page',
    url: 'https://shop.example/7',
    title: 'Sample order',
    text: 'One teapot, sent.',
    isPrivate: true,
    at,
  },
];

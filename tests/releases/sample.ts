import { chainPage, sampleChat, sampleNote, sleeperPage, starterPage } from '../../scripts/demo/sample';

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

import type { SavedChat } from './chat/chat';

// Everything here was written for the demo. The sites and the chats are not real.

export type SamplePage = { url: string; title: string; paragraphs: string[] };

export const starterPage: SamplePage = {
  url: 'https://kitchen.example/starter',
  title: 'Keeping a sourdough starter alive while you travel',
  paragraphs: [
    'Away for two weeks? Feed the starter twice its weight in flour and only half as much water, so that it forms a stiff ball, and put it at the back of the fridge. A stiff, cold starter ferments slowly and will wake after two feeds.',
    'For a trip of a month or more, dry it. Spread a thin layer on parchment, leave it until it snaps, and keep the flakes in a sealed jar. Soak them in warm water when you return, then feed daily until the mixture doubles in six hours.',
    'Grey liquid on top is only a sign of hunger: pour it off and carry on. Pink or orange streaks, or any fur, mean that the jar has spoiled and you should start again.',
  ],
};

export const chainPage: SamplePage = {
  url: 'https://workshop.example/skipping-chain',
  title: 'Why a bicycle chain skips under load',
  paragraphs: [
    'A chain that jumps when you stand on the pedals has usually worn long. Measure it with a gauge, and replace an eleven-speed chain at 0.5% wear, before it grinds the cassette to match.',
    'If a new chain skips only on your favourite sprockets, the cassette is worn too. If it clicks in every gear, turn the barrel adjuster a quarter turn at a time until the noise stops.',
  ],
};

export const sleeperPage: SamplePage = {
  url: 'https://rail.example/night-trains',
  title: 'How to sleep on a night train',
  paragraphs: [
    'Book a berth in the middle of the carriage, away from the wheels and the doors. The top bunk is warmer and more private; the bottom one sways less and has room for a bag.',
    'Bring earplugs, a bottle of water and breakfast. Keep your ticket and passport in the bunk with you, since the attendant may ask for them at any hour.',
  ],
};

export const samplePages: SamplePage[] = [chainPage, sleeperPage, starterPage];

export const sampleChat = {
  title: 'Herbs for a north-facing balcony',
  prompt: 'My balcony faces north and gets two hours of sun. Which herbs will cope?',
  answer:
    'Mint, chives, parsley and chervil all do well in shade. Give mint a pot of its own, because it spreads. Skip basil and rosemary, which need six hours of sun.',
};

export const laterChat: SavedChat = {
  id: '5a3b1e00-0000-4000-8000-000000000001',
  title: 'Saturday shopping',
  exchanges: [['Make me a shopping list for the garden centre.', 'Gladly. Do you know yet what you want to plant?']],
};

export const sampleNote = 'Sample note: the spare chain for the touring bicycle is an HG601, 116 links.';

/** Shares no content word with `starterPage`, which answers it. */
export const starterQuestion = 'preserving bread yeast during vacation';

const style = `
  body { max-width: 38rem; margin: 2rem auto; padding: 0 1.5rem; font: 18px/1.6 Georgia, serif; color: #222 }
  nav { color: #666; font: 14px system-ui, sans-serif }`;

export function htmlOf({ title, paragraphs }: SamplePage): string {
  return `<!doctype html><html lang="en"><title>${title}</title><link rel="icon" href="data:,"><style>${style}</style>
    <nav>A sample page, written for the Throughline demo</nav>
    <article><h1>${title}</h1>${paragraphs.map((text) => `<p>${text}</p>`).join('')}</article>`;
}

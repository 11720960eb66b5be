import { draftExamples, writeExamples } from '../../lib/memory/training/training-set';
import { storedIn } from '../../scripts/node/memory';
import { page } from './memory';
import { said, suggesting } from './suggestions';

export const everything = { spaces: ['personal', 'work'], kinds: ['health', 'finance', 'contact', 'identifier'] };
export const personal = { spaces: ['personal'], kinds: [] };
export const lighthouse = 'The keepers of Skerry Lighthouse climbed 212 granite steps and did not leave in winter.';
export const article = (name, text) => page(name.replaceAll(' ', '-'), text, { title: name });

export async function sample(more = []) {
  const opened = await suggesting([
    said('I live in Lisbon.', 300),
    said('I moved to Porto.', 30),
    said('I am allergic to peanuts.'),
    said('I work at Contoso.'),
    said('I drive a Honda Civic.', 200),
    said('I sold my Honda Civic.', 5),
    article('Skerry Lighthouse', lighthouse),
    article(
      'Marlow Bridge',
      'Engineers rebuilt Marlow Bridge with 40 iron chains after a flood swept its timber deck away.',
    ),
    ...more,
  ]);
  const { memory } = opened;
  const draft = async (grant = everything) => (await draftExamples(memory, grant, () => {})).examples;
  async function write(examples, grant = everything) {
    const { files, ...tally } = await writeExamples(memory, { id: crypto.randomUUID(), grant, examples }, () => {});
    const [sft, dpo] = files.slice(0, 2).map(([, text]) =>
      text
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    );
    return { ...tally, sft, dpo, all: files.map(([, text]) => text).join('') };
  }
  async function review(text, isKept) {
    const { id, items } = await opened.suggest(text);
    const feedback = items.map((item) => ({ key: item.key, action: isKept(item.text) ? 'inserted' : 'unticked' }));
    await memory.suggester.learning.hear(id, feedback);
  }
  return {
    ...opened,
    draft,
    write,
    review,
    exported: async (grant) => write(await draft(grant), grant),
    fact: (value) => memory.profile.facts().find((fact) => fact.value === value).id,
    source: async (words) => (await storedIn(memory)).find(({ turns }) => turns[0].text.includes(words)).id,
  };
}

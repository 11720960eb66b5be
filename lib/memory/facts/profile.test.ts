import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assistant, chat, day, page, testMemory, today, user, wordModels } from '../../../tests/support/memory';
import type { Memory } from '../memory';

const said = (text, daysAgo = 1) =>
  chat([user('u', text)], { conversation: `${daysAgo} ${text}`, at: today - daysAgo * day });

async function derive(memory: Memory) {
  while (await memory.profile.statements.deriveNext());
}

async function tell(memory: Memory, ...captures) {
  await memory.sources.remember(captures);
  await derive(memory);
}

/** The texts are said a day apart, in order. */
async function afterSaying(...texts: string[]) {
  const made = await testMemory();
  await tell(made.memory, ...texts.map((text, at) => said(text, texts.length - at)));
  return made;
}

const listed = (memory: Memory, status = 'current') =>
  memory.profile
    .facts()
    .filter((fact) => fact.status === status)
    .map(
      ({ subject, slot, negative, value }) =>
        `${subject === 'self' ? '' : `${subject} `}${negative ? 'dislike' : slot}: ${value}`,
    )
    .sort();
const factOf = (memory: Memory, value: string) => memory.profile.facts().find((fact) => fact.value === value);
const sourceOf = (memory: Memory, value: string) => factOf(memory, value).evidence[0].sourceId;

describe('the profile', () => {
  it('is changed by the user’s own words alone', async () => {
    const { memory } = await testMemory();
    await tell(
      memory,
      page('blog', 'I live in Oslo.'),
      chat([
        assistant('a', 'I live in Lima.'),
        { id: 'o', author: 'other', speaker: 'Sample', text: 'I live in Rome.' },
      ]),
      { kind: 'note', id: 'n', text: 'Shopping. I am allergic to peanuts.', at: today },
    );
    expect(memory.profile.facts()).toMatchObject([
      {
        slot: 'allergy',
        value: 'peanuts',
        sensitive: true,
        evidence: [{ quote: 'I am allergic to peanuts.', at: today }],
      },
    ]);
  });

  it('holds one fact for many wordings, and never merges opposites', async () => {
    const { memory } = await afterSaying(
      'I love jazz.',
      'I am a big fan of jazz music.',
      'I enjoy listening to jazz.',
      'I hate jazz.',
    );
    expect(listed(memory)).toEqual(['dislike: jazz']);
    expect(memory.profile.facts()[0]).toMatchObject({ status: 'past', to: today - day, evidence: { length: 3 } });
  });

  it('replaces a value only in its own slot, and keeps the old one as history', async () => {
    const { memory } = await afterSaying(
      'My name is Ann Lee.',
      'I work at Siemens and I grew up in Cork.',
      'I work at Airbus.',
      'My name is Maya.',
    );
    expect(listed(memory)).toEqual(['employer: Airbus', 'givenName: Maya', 'name: Maya', 'origin: Cork']);
    expect(listed(memory, 'past')).toEqual(['employer: Siemens', 'familyName: Lee', 'givenName: Ann', 'name: Ann Lee']);
  });

  it('does not pair a new city with the old street', async () => {
    const { memory } = await afterSaying('My address is 12 Sample Road, Leeds LS1 4AB.', 'I live in England.');
    expect(listed(memory)).toEqual([
      'city: Leeds',
      'country: England',
      'postalCode: LS1 4AB',
      'street: 12 Sample Road',
    ]);
    await tell(memory, said('I moved to Ghent.', 0));
    expect(listed(memory)).toEqual(['city: Ghent']);
  });

  it('understands taking back', async () => {
    const { memory } = await afterSaying(
      'I am vegan.',
      'I work at IKEA.',
      'I smoke.',
      'I am no longer vegan.',
      'I quit my job.',
      'I stopped smoking.',
    );
    expect(listed(memory)).toEqual([]);
    expect(memory.profile.quotesIn(factOf(memory, 'vegan').evidence[1].sourceId)).toEqual(['I am no longer vegan.']);
  });

  it('dates a plan, and lets it expire', async () => {
    const { memory } = await afterSaying('I am flying to Tokyo on July 3.');
    const due = { from: new Date(2026, 6, 3).getTime(), to: new Date(2026, 6, 4).getTime() };
    expect(memory.profile.facts()).toMatchObject([{ slot: 'plan', status: 'current', due }]);
    expect(memory.profile.facts(due.to)).toMatchObject([{ status: 'past', to: due.to }]);
  });

  it('is the same in any order of import', async () => {
    const sentences = [
      'I live in Oslo.',
      'I moved to Lima.',
      'I left Oslo.',
      'I love tea.',
      'I hate tea.',
      'I used to love tea.',
    ];
    const history = fc.uniqueArray(fc.tuple(fc.constantFrom(...sentences), fc.nat(2)), {
      selector: String,
      minLength: 2,
      maxLength: 6,
    });
    const profileOf = async (captures) => {
      const { memory } = await testMemory();
      for (const capture of captures) await tell(memory, capture);
      return memory.profile.facts().map((fact) => ({ ...fact, evidence: fact.evidence.map(({ quote }) => quote) }));
    };
    const property = fc.asyncProperty(history, async (told) => {
      const captures = told.map(([text, daysAgo]) => said(text, daysAgo));
      expect(await profileOf(captures.toReversed())).toEqual(await profileOf(captures));
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  it('needs no model, so it works whichever embedder the index uses', async () => {
    const failing = () => Promise.reject(new Error('No model.'));
    const { memory } = await testMemory({
      ...wordModels('other'),
      multilingual: true,
      embedPassages: failing,
      embedQuery: failing,
    });
    await tell(memory, said('I work as a nurse.'));
    expect(listed(memory)).toEqual(['jobTitle: nurse']);
  });
});

describe('corrections', () => {
  it('leaves a doubtful fact unused until it is confirmed', async () => {
    const { memory } = await afterSaying('I live in Oslo.', 'Maybe I live in Bergen.');
    expect([listed(memory), listed(memory, 'doubtful')]).toEqual([['city: Oslo'], ['city: Bergen']]);
    await memory.profile.correct({ action: 'confirm', factId: factOf(memory, 'Bergen').id });
    expect([listed(memory), listed(memory, 'past')]).toEqual([['city: Bergen'], ['city: Oslo']]);
  });

  it('keeps a rejected fact out, in other words too, without keeping its text', async () => {
    const { memory, reopen } = await afterSaying('I am allergic to peanuts.');
    const undo = await memory.profile.correct({ action: 'reject', factId: factOf(memory, 'peanuts').id });
    const again = await reopen();
    await tell(again, said('I have a severe peanut allergy.', 0));
    expect(again.profile.facts()).toEqual([]);
    const stored = await again.store.read('corrections', undo.remove);
    expect(JSON.stringify(stored)).toMatch(/^(?!.*peanut).*rejected/);
    await again.profile.undo(undo);
    expect(listed(again)).toEqual(['allergy: peanuts']);
  });

  it('keeps an edit with its evidence and pin, until something newer is said', async () => {
    const { memory, reopen } = await afterSaying('I live in Oporto.');
    await memory.profile.correct({ action: 'pin', factId: factOf(memory, 'Oporto').id });
    const claim = { subject: 'self', slot: 'city', value: ' Porto ' } as const;
    await memory.profile.correct({ action: 'edit', factId: factOf(memory, 'Oporto').id, claim });
    const again = await reopen();
    expect(again.profile.facts()).toMatchObject([
      { value: 'Porto', pinned: true, evidence: [{ quote: 'I live in Oporto.' }] },
    ]);
    await tell(again, said('I moved to Ghent.', -1));
    expect(listed(again)).toEqual(['city: Ghent']);
  });

  it('corrects a name together with its parts', async () => {
    const { memory } = await afterSaying('My name is Ann Lee.');
    const claim = { subject: 'self', slot: 'name', value: 'Anne Leigh' } as const;
    await memory.profile.correct({ action: 'edit', factId: factOf(memory, 'Ann Lee').id, claim });
    expect(listed(memory)).toEqual(['familyName: Leigh', 'givenName: Anne', 'name: Anne Leigh']);
    await memory.profile.correct({ action: 'reject', factId: factOf(memory, 'Anne Leigh').id });
    expect(memory.profile.facts()).toEqual([]);
  });

  it('refuses an empty fact, and one that is gone', async () => {
    const { profile } = (await testMemory()).memory;
    const claim = { subject: 'self', slot: 'city', value: ' ' } as const;
    await expect(profile.correct({ action: 'add', claim })).rejects.toThrow('cannot be empty');
    await expect(profile.correct({ action: 'pin', factId: 'gone' })).rejects.toThrow('no longer in the memory');
  });
});

describe('what is derived from a source', () => {
  it('goes when the source is forgotten, also on disk, and returns with Undo', async () => {
    const { memory, reopen } = await afterSaying('I live in Oslo. I love tea.', 'I moved to Lima. I love tea.');
    const forgotten = await memory.forgetting.forget([sourceOf(memory, 'Lima')]);
    expect(listed(memory)).toEqual(['city: Oslo', 'taste: tea']);
    const again = await reopen();
    expect(JSON.stringify(again.profile.statements.entries())).not.toContain('Lima');
    await again.forgetting.undo(forgotten);
    await derive(again);
    expect(listed(again)).toEqual(['city: Lima', 'taste: tea']);
  });

  it('is not written for a source that is forgotten while it is read', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([said('I live in Oslo.')]);
    await Promise.all([
      derive(memory),
      memory.changes.settled().then(() => memory.forgetting.forget(memory.timeline.sourceIds({}))),
    ]);
    expect(memory.profile.statements.entries()).toEqual([]);
  });

  it('is there after reopening, and is derived again if its row is damaged', async () => {
    const { reopen, profile } = await afterSaying('I live in Oslo.');
    const intact = await reopen();
    expect([listed(intact), await intact.profile.statements.deriveNext()]).toEqual([['city: Oslo'], false]);
    const [key] = await profile.database.statements.toCollection().primaryKeys();
    await profile.database.statements.put(new Uint8Array(64), key);
    const damaged = await reopen();
    expect(listed(damaged)).toEqual([]);
    await derive(damaged);
    expect(listed(damaged)).toEqual(['city: Oslo']);
  });

  it('reads only the new turns of a chat that grows', async () => {
    const { memory } = await testMemory();
    const first = user('1', 'I live in Oslo.');
    await tell(memory, chat([first]));
    const turns = () => memory.profile.statements.entries()[0][1].turns;
    const [before] = turns();
    await tell(memory, chat([first, assistant('2', 'Nice.'), user('3', 'I have a dog.')], { at: today }));
    expect(turns()[0]).toBe(before);
    expect(listed(memory)).toEqual(['city: Oslo', 'pet: dog']);
  });
});

it('comes to the same profile when it is asked after each chat as when it is asked once', async () => {
  const lines = ['I live in Porto.', 'I moved to Ghent.', 'I love jazz.', 'I no longer like jazz.', 'I am vegan.'];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.constantFrom(...lines), fc.nat(3)), { maxLength: 6 }), async (steps) => {
      const { memory, reopen } = await testMemory();
      for (const [at, [text, daysEarlier]] of steps.entries()) {
        await tell(memory, said(text, 10 - at + daysEarlier));
        memory.profile.facts();
      }
      expect(memory.profile.facts()).toEqual((await reopen()).profile.facts());
    }),
    { seed: 5, numRuns: 15 },
  );
});

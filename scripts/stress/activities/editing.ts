import type { Claim } from '../../../lib/core/fact';
import { type Item, isKeptFact, isKeptSource, type KeptFact, type KeptSource, type Model } from '../model';
import { newChat, newPage } from '../samples';
import type { Activity, Trial } from '../trial';
import { remember, together } from './steps';

const mostFacts = 20;

export function newFact(model: Model, at: KeptFact['at']): [Item<KeptFact>, KeptFact, Claim] {
  const item = model.newItem<KeptFact>();
  const claim: Claim = { subject: 'self', slot: 'possession', value: item.mark };
  return [item, { ...claim, at }, claim];
}

async function editSources(trial: Trial): Promise<void> {
  const { engine, model } = trial;
  for (const item of model.pick(2, isKeptSource)) {
    const rowId = await trial.rowIdOf(item);
    const edit = (to: Partial<KeptSource>, work: () => Promise<void>): Promise<void> =>
      model.change([[item, { ...item.promised, ...to }]], work);
    const { pins, turns, space, neverShare, neverShorten } = item.promised;
    const quote = turns[0]?.text ?? '';
    if (pins.length > 0) await edit({ pins: [] }, () => engine.sources.unpin(rowId));
    else await edit({ pins: [{ quote, at: { after: Date.now() } }] }, () => engine.sources.pin(rowId, quote));
    const marks = { space: space === 'work' ? 'personal' : 'work', neverShare: !neverShare };
    await edit({ ...marks, neverShare: marks.neverShare || undefined }, () => engine.sources.mark(rowId, marks));
    if (model.random() < 0.3)
      await edit({ neverShorten: !neverShorten || undefined }, () =>
        engine.storage.setNeverShorten(rowId, !neverShorten),
      );
  }
}

async function editFacts({ engine, model }: Trial): Promise<void> {
  const [item, fact, claim] = newFact(model, { after: Date.now() });
  await model.change([[item, fact]], () => engine.profile.correct({ action: 'add', claim }));
  const facts = await engine.profile.facts();
  const idOf = ({ mark }: Item): string => facts.find(({ value }) => value === mark)?.id ?? '';
  const kept = model.pick(mostFacts * 2, isKeptFact);
  const [pinning, marking] = kept.splice(0, 2);
  // A mark is meant to outlive its fact, so only facts without one are taken back.
  const [rewording, ...rejecting] = kept.filter(({ promised }) => !promised.space);
  if (pinning) {
    const pinned = !pinning.promised.pinned || undefined;
    await model.change([[pinning, { ...pinning.promised, pinned }]], () =>
      engine.profile.correct({ action: pinned ? 'pin' : 'unpin', factId: idOf(pinning) }),
    );
  }
  if (marking && kept.filter(({ promised }) => promised.space).length < mostFacts / 4)
    await model.change([[marking, { ...marking.promised, space: 'work' }]], () =>
      engine.sharing.markFact(idOf(marking), { space: 'work' }),
    );
  if (rewording) {
    const [next, reworded, claim] = newFact(model, { after: Date.now() });
    await model.change(
      [
        [rewording, undefined],
        [next, { ...reworded, pinned: rewording.promised.pinned }],
      ],
      () => engine.profile.correct({ action: 'edit', factId: idOf(rewording), claim }),
    );
  }
  for (const rejected of rejecting.slice(0, Math.max(1, kept.length - mostFacts)))
    await model.change([[rejected, undefined]], () =>
      engine.profile.correct({ action: 'reject', factId: idOf(rejected) }),
    );
}

export const editing: Activity = async (trial) => {
  await remember(trial, [newChat(trial.model), newPage(trial.model, 1)]);
  return () => together([editSources(trial), editFacts(trial)]);
};

import type { Filters } from '../../lib/core/filters';
import { counted } from '../wording/phrases';
import { edit } from './edits';
import { engine } from './engine';
import { showToast } from './toasts';

const longestTitle = 60;

function offerUndo(text: string, undo: string): void {
  showToast(text, { label: 'Undo', subject: undo, run: () => edit(engine.forgetting.undo(undo)) });
}

export async function forgetSource(sourceId: string, title: string): Promise<void> {
  const { undo } = await edit(engine.forgetting.source(sourceId));
  offerUndo(`Forgot “${title.length > longestTitle ? `${title.slice(0, longestTitle)}…` : title}”.`, undo);
}

export async function forgetAll(filters: Filters, what: string): Promise<void> {
  offerUndo(`Forgot ${what}.`, (await edit(engine.forgetting.listed(filters))).undo);
}

export async function forgetEarlier(sourceId: string): Promise<void> {
  offerUndo('Forgot the earlier versions.', (await edit(engine.forgetting.earlierVersions(sourceId))).undo);
}

/** Follows the exclusion of a site, which stops new captures but removes nothing. */
export async function offerToForgetSite(site: string): Promise<void> {
  const count = await engine.sources.count({ site });
  if (count === 0) return;
  const sources = counted(count, 'source');
  showToast(`Excluded ${site}. Also forget ${sources} from it?`, {
    label: 'Forget',
    run: () => forgetAll({ site }, `${sources} from ${site}`),
  });
}

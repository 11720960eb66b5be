import { counted } from '../wording/phrases';
import { edit } from './edits';
import { engine } from './engine';
import { tell } from './toasts';

const longestTitle = 60;

function offerUndo(text: string, undo: string): void {
  tell(text, { label: 'Undo', subject: undo, run: () => edit(engine.undoForget(undo)) });
}

export async function forgetSource(sourceId: string, title: string): Promise<void> {
  const { undo } = await edit(engine.forget(sourceId));
  offerUndo(`Forgot “${title.length > longestTitle ? `${title.slice(0, longestTitle)}…` : title}”.`, undo);
}

/** Follows the exclusion of a site, which stops new captures but removes nothing. */
export async function offerToForgetSite(site: string): Promise<void> {
  const count = await engine.countSite(site);
  if (count === 0) return;
  const sources = counted(count, 'source');
  tell(`Excluded ${site}. Also forget ${sources} from it?`, {
    label: 'Forget',
    run: async () => offerUndo(`Forgot ${sources} from ${site}.`, (await edit(engine.forgetSite(site))).undo),
  });
}

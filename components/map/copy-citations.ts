import { clipboard } from '../../lib/memory/sharing/policy';
import { engine } from '../state/engine';
import { tell } from '../state/toasts';
import { citationList } from '../wording/graph';
import { counted } from '../wording/phrases';

/** As with any Copy, only "never share" holds anything back. */
export async function copyCitations(topic: number): Promise<void> {
  const citations = await engine.citations(topic);
  const items = citations.map(({ sourceId, title, url }) => {
    return { key: sourceId, label: 'Citation', text: [title, url].filter(Boolean).join(', '), sourceIds: [sourceId] };
  });
  const anyway = items.map(({ key }) => key);
  const { withheld } = await engine.release({
    id: crypto.randomUUID(),
    destination: clipboard,
    way: 'panel',
    items,
    anyway,
  });
  const going = citations.filter(({ sourceId }) => !withheld[sourceId]);
  if (going.length > 0) await navigator.clipboard.writeText(citationList(going));
  const kept = citations.length - going.length;
  tell(`Copied ${counted(going.length, 'citation')}.${kept > 0 ? ` “Never share” kept ${kept} out.` : ''}`);
}

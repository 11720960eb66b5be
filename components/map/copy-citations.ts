import { clipboard } from '../../lib/core/sharing/policy';
import { engine } from '../state/engine';
import { withheldSentence } from '../state/inserting';
import { showToast } from '../state/toasts';
import { citationLine } from '../wording/graph';
import { counted } from '../wording/phrases';

/** As with any Copy, only what is private or never shared is held back. */
export async function copyCitations(topic: number): Promise<void> {
  const citations = await engine.graph.citations(topic);
  const items = citations.map((citation) => {
    return { key: citation.sourceId, label: 'Citation', text: citationLine(citation), sourceIds: [citation.sourceId] };
  });
  const anyway = items.map(({ key }) => key);
  const { sent, withheld } = await engine.sharing.release({
    id: crypto.randomUUID(),
    destination: clipboard,
    way: 'panel',
    items,
    anyway,
  });
  if (sent.length > 0)
    await navigator.clipboard.writeText(sent.map(({ text }, at) => `${at + 1}. ${text}.`).join('\n'));
  showToast(`Copied ${counted(sent.length, 'citation')}.${await withheldSentence(withheld)}`);
}

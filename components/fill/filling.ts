import { verbatimAmong } from '../../lib/core/sharing/verbatim';
import { siteOf } from '../../lib/core/source';
import { askPage } from '../../lib/protocol/page-requests';
import { readForm, type TabForm } from '../../lib/protocol/session/read-form';
import { engine } from '../state/engine';
import { counted } from '../wording/phrases';
import { type FillFailure, type FillLine, fillItemsOf } from './lines';

/**
 * Releases one value and writes it into its field. The field is checked first, so that no release is logged for one
 * that cannot be filled.
 */
async function fillLine(
  { frame, url }: TabForm,
  { key, proposal, isReleased }: FillLine,
  id: string,
  waits: boolean,
): Promise<FillFailure | undefined> {
  if (!proposal) return 'refused';
  const entry = { key, value: proposal.value, spellings: proposal.spellings };
  const [items, destination] = [fillItemsOf(proposal), siteOf(url)];
  const checked = (await askPage(frame, 'checkField', entry, waits)) ?? 'changed';
  if (checked !== 'ready') return checked;
  const anyway = isReleased ? items.map((item) => item.key) : [];
  const { sent } = await engine.sharing.release({
    id,
    destination,
    way: 'form',
    items,
    anyway,
    clicked: anyway,
    isWhole: true,
  });
  if (sent.length < items.length) return 'withheld';
  const written = items.every(verbatimAmong(sent))
    ? ((await askPage(frame, 'writeField', entry)) ?? 'changed')
    : 'redacted';
  if (written === 'written') return undefined;
  await engine.activity.markFailed(id);
  return written;
}

/** Fills the lines as they were shown, reads the page back, and returns a sentence on what it holds. */
export async function fillLines(
  form: TabForm,
  lines: FillLine[],
  onOutcome: (key: number, miss: FillFailure | undefined) => void,
): Promise<string> {
  // A country decides what the other fields take, and changing it often empties them.
  const ordered = lines.toSorted((a, b) => Number(b.kind === 'country') - Number(a.kind === 'country'));
  const written: FillLine[] = [];
  const fillId = crypto.randomUUID();
  const releaseOf = ({ key }: FillLine): string => `${fillId}-${key}`;
  for (const line of ordered) {
    const miss = await fillLine(form, line, releaseOf(line), line.field.type === 'select' && written.length > 0);
    if (!miss) written.push(line);
    onOutcome(line.key, miss);
  }
  await engine.activity.join(written.map(releaseOf));
  const after = await readForm(form.frame.tabId);
  const fields = after?.frame.documentId === form.frame.documentId ? after.fields : [];
  const kept = written.filter(({ key }) => fields.some((each) => each.key === key && each.state === 'written'));
  for (const { key } of written.filter((line) => !kept.includes(line))) onOutcome(key, 'refused');
  await engine.sources.noteUse([
    ...new Set(kept.flatMap(({ proposal }) => proposal?.items.flatMap(({ sourceIds }) => sourceIds) ?? [])),
  ]);
  const missed = lines
    .filter((line) => !kept.includes(line))
    .map(({ question }) => question || 'a field without a name');
  return `Filled ${counted(kept.length, 'field')}.${missed.length > 0 ? ` Not filled: ${missed.join(', ')}.` : ''}`;
}

export async function undoFill({ frame }: TabForm): Promise<string> {
  const undone = await askPage(frame, 'undoFill');
  if (!undone) throw new Error('The page has changed.');
  const rest = undone.stuck > 0 ? ` ${counted(undone.stuck, 'field')} could not be emptied.` : '';
  return `Restored ${counted(undone.restored, 'field')}.${rest} The site may have read the values.`;
}

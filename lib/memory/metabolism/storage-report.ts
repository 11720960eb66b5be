import type { Card } from '../../core/card';
import type { TextForm } from '../../core/source';
import type { SearchIndex } from '../index/search-index';
import type { IndexEntry } from '../index/segment';
import type { SourceRecords } from '../sources/records';
import { previewOf } from '../timeline/recent';
import type { DayOfWork } from './budget-state';
import type { Metabolism } from './metabolism';
import { type FadeSpan, fadeSpanOf } from './strength';

export type StorageReport = {
  passages: number;
  budget: number;
  agreed: boolean;
  /** Numbers of sources. */
  forms: Record<TextForm, number>;
  spans: Record<FadeSpan, number>;
  /** The weakest sources, which would be shortened first. */
  fading: Card[];
  /** The first of the sources that can still be rescued, and how many there are. */
  shortened: Card[];
  rescuable: number;
  log: DayOfWork[];
};

const fadingShown = 10;

type StorageReportParts = { metabolism: Metabolism; index: SearchIndex; records: SourceRecords; now(): number };

export async function storageReport(
  { metabolism, index, records, now }: StorageReportParts,
  shown: number,
): Promise<StorageReport> {
  const cardsOf = async (entries: IndexEntry[]): Promise<Card[]> =>
    (await records.read(entries.map(({ id }) => id))).flatMap((source) => (source ? [previewOf(source)] : []));
  const forms = { whole: 0, summary: 0, gist: 0 };
  const spans = { open: 0, recent: 0, lasting: 0 };
  for (const entry of index.entries()) {
    forms[entry.care.form]++;
    spans[fadeSpanOf(entry, now())]++;
  }
  const { budget, agreed, log } = metabolism.budgetState;
  const rescuable = (await metabolism.rescuable()).filter(({ care }) => care.form !== 'whole');
  const fading = await cardsOf(metabolism.weakest(fadingShown));
  const shortened = await cardsOf(rescuable.slice(0, shown));
  return {
    passages: index.size().passages,
    budget,
    agreed,
    forms,
    spans,
    fading,
    shortened,
    rescuable: rescuable.length,
    log,
  };
}

import { isForeign, languageOf } from '../../core/text/language';
import type { IndexEntry } from '../index/segment';
import type { SourceRecords } from '../sources/records';

const sampleSize = 60;
const realShare = 0.1;

/** The languages other than English that are common in the memory, judged from an even sample of the sources. */
export async function languagesIn(entries: IndexEntry[], records: SourceRecords): Promise<string[]> {
  const step = Math.ceil(entries.length / sampleSize);
  const sample = await records.read(entries.filter((_, at) => at % step === 0).map(({ id }) => id));
  const languages = sample.map((source) => languageOf(source?.turns[0]?.text.slice(0, 1000) ?? '') ?? 'en');
  const isCommon = (language: string): boolean =>
    languages.filter((other) => other === language).length >= Math.max(2, sample.length * realShare);
  return [...new Set(languages)].filter((language) => isForeign(language) && isCommon(language));
}

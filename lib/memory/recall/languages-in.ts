import { isForeign, languageOf } from '../../core/text/language';
import type { IndexEntry } from '../index/segment';
import type { Records } from '../sources/records';

const sampleSize = 60;
const realShare = 0.1;

/** Judged from an even sample of the sources. One stray page does not count. */
export async function languagesIn(entries: IndexEntry[], records: Records): Promise<string[]> {
  const step = Math.ceil(entries.length / sampleSize);
  const sample = await records.read(entries.filter((_, at) => at % step === 0).map(({ id }) => id));
  const languages = sample.map((source) => languageOf(source?.turns[0]?.text.slice(0, 1000) ?? '') ?? 'en');
  const isCommon = (language: string): boolean =>
    languages.filter((other) => other === language).length >= Math.max(2, sample.length * realShare);
  return [...new Set(languages)].filter((language) => isForeign(language) && isCommon(language));
}

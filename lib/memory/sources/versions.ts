import { fullLengthOf, type Source } from '../../core/source';
import { hashOf } from '../../core/text/hash';
import { mostlyHolds, wordingOf } from '../../core/text/wording';
import { saysMoreThan } from './says-more';

/** A source without its row id, as backups and sync carry it. */
export type SourceCopy = Omit<Source, 'id'>;

type VersionText = Pick<Source, 'title' | 'turns' | 'shortened'>;

/**
 * The most characters that a paywall or notice adds to what it leaves of a page, by whether it keeps the page's title.
 */
const longestNotice = { sameTitle: 200, ownTitle: 60 };

export const hasVersions = ({ kind }: Pick<Source, 'kind'>): boolean => kind === 'page' || kind === 'document';

const textOf = ({ turns }: VersionText): string => turns.map(({ text }) => text).join('\n');

/**
 * Whether `a` has content that `b` lacks. A gist holds none of its page's sentences, so its topic words are compared.
 */
function saysMore(a: VersionText, b: VersionText): boolean {
  if (a.shortened?.form !== 'gist') return saysMoreThan(textOf(a).replace(/…$/gm, ''), textOf(b));
  const [{ topic }, text] = [a.shortened.gist, `${b.title}\n${textOf(b)}`.toLowerCase()];
  return topic.filter((word) => text.includes(word.toLowerCase())).length < topic.length / 2;
}

/**
 * Which of two texts of one address becomes the page, and whether the other is kept as a version. A later text of less
 * than half the length is usually a paywall or a notice, so it never becomes the page.
 */
export function chooseVersion(
  earlier: VersionText,
  later: VersionText,
): { keeps: 'earlier' | 'later'; isOtherKept: boolean } {
  if (!saysMore(earlier, later)) return { keeps: 'later', isOtherKept: false };
  if (!saysMore(later, earlier)) return { keeps: 'earlier', isOtherKept: false };
  if (fullLengthOf(later) >= fullLengthOf(earlier) / 2) return { keeps: 'later', isOtherKept: true };
  const known = textOf(earlier);
  const added = textOf(later)
    .split('\n')
    .filter((line) => !known.includes(line));
  const longest = later.title === earlier.title ? longestNotice.sameTitle : longestNotice.ownTitle;
  return { keeps: 'earlier', isOtherKept: added.join('').length >= longest };
}

/** The copy as a source of its own. Its digest comes from its text, so every device gives it the same one. */
export function asVersion(copy: SourceCopy): SourceCopy {
  const mark = hashOf(wordingOf(textOf(copy)))
    .toString(16)
    .padStart(8, '0');
  return { ...copy, digest: mark + copy.digest.slice(mark.length), versions: undefined, versionOf: copy.digest };
}

export function withVersions<Each extends SourceCopy>(page: Each, digests: string[] = []): Each {
  const versions = [...new Set([...(page.versions ?? []), ...digests])].sort();
  return versions.length > 0 ? { ...page, versions } : page;
}

/** Whether two versions are revisions of one text, so that forgetting one would leave most of it in the other. */
export function areRevisions(a: VersionText, b: VersionText): boolean {
  const [first, second] = [wordingOf(textOf(a)), wordingOf(textOf(b))];
  return mostlyHolds(first, second) || mostlyHolds(second, first);
}

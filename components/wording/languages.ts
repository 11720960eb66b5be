const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const mostNamed = 2;

/** Those of `tags` that are not English, as a phrase. Empty when there are none. */
export function otherLanguages(tags: string[]): string {
  const codes = [...new Set(tags.map((tag) => tag.replace(/[-_@].*/, '')))].filter((code) => code !== 'en');
  const named = codes.flatMap((code) => (/^[a-z]{2}$/.test(code) && names.of(code)) || []).slice(0, mostNamed);
  return new Intl.ListFormat('en').format(named.length < codes.length ? [...named, 'other languages'] : named);
}

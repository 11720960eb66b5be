const shortestKept = 80;
const smallestChange = 60;

/** A cheap sign of how much the page holds. The height also follows shadow roots and what is merely unhidden. */
export function extentOfPage(): number {
  return (document.body?.textContent.length ?? 0) + document.documentElement.scrollHeight;
}

export function hasChanged(extent: number): boolean {
  return Math.abs(extentOfPage() - extent) > smallestChange;
}

/**
 * Identifies a paragraph by its first letters, so that a changed counter or an unfolded ending does not make it a new
 * one.
 */
const openingOf = (block: string): string => block.replace(/\P{L}+/gu, '').slice(0, shortestKept);

/**
 * `text`, preceded by the paragraphs of `earlier` that it lacks. Feeds remove what has scrolled away, though it was
 * read.
 */
export function withScrolledAwayText(earlier: string, text: string): string {
  const shown = new Set(text.split('\n\n').map(openingOf));
  const gone = earlier.split('\n\n').filter((block) => block.length >= shortestKept && !shown.has(openingOf(block)));
  return [...gone, text].join('\n\n');
}

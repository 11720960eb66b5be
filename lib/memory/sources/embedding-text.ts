import { passagesOf, type SourceText } from '../../core/source';

const titleLength = 100;

/** What the embedder reads for each of the source's passages. */
export function embeddingTexts(source: SourceText): string[] {
  // A chat's title is left out: it describes only the opening, and changes after the first answer.
  const title = source.kind === 'chat' || !source.title ? '' : `${source.title.slice(0, titleLength)}\n`;
  return passagesOf(source).map(({ turn, text }) => `${title}${turn.speaker ? `${turn.speaker}: ` : ''}${text.trim()}`);
}

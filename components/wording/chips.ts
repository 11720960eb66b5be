import type { Author } from '../../lib/core/capture';
import type { Chip } from '../../lib/protocol/engine/types';
import { datesOf } from './dates';
import { kindNames } from './phrases';

const authors: Record<Author, string> = { self: 'you', assistant: 'the assistant', other: 'someone else' };

export function chipLabelOf(chip: Chip): string {
  switch (chip.kind) {
    case 'time':
      return datesOf(chip.period);
    case 'phrase':
      return `Phrase “${chip.typed.replace(/^["“„«「]|["”“»」]$/g, '')}”`;
    case 'spelling':
      return `${chip.typed} → ${chip.corrected}`;
    case 'source': {
      const { sourceKind, author, site } = chip;
      const parts = [
        sourceKind && `${kindNames[sourceKind]}s`,
        author && `by ${authors[author]}`,
        site && `on ${site}`,
      ];
      return parts
        .filter(Boolean)
        .join(' ')
        .replace(/^./, (first) => first.toUpperCase());
    }
  }
}

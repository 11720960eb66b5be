import { copyOfPage } from '../../lib/content/pages/extract';
import { type Outline, outlineOf, pageHeadOf } from '../../lib/documents/main-text/outline';
import { tidy } from '../../lib/documents/main-text/tidy';

export function outline(): Outline {
  const copy = copyOfPage();
  tidy(copy);
  const { boxes, blocks } = outlineOf(copy);
  return { ...pageHeadOf(document, location.pathname), boxes, blocks };
}

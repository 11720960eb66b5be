import { copyOfPage } from '../../lib/content/pages/extract';
import { type Outline, outlineOf, pageHeadOf } from '../../lib/documents/main-text/outline';
import { applyUsualStyles } from '../../lib/documents/main-text/usual-styles';

export function outline(): Outline {
  const copy = copyOfPage();
  applyUsualStyles(copy);
  const { boxes, blocks } = outlineOf(copy);
  return { ...pageHeadOf(document, location.pathname), boxes, blocks };
}

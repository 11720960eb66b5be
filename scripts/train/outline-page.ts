import { copyOfPage } from '../../lib/pages/extract';
import { headOf, type Outline, outlineOf } from '../../lib/pages/main-text/outline';
import { tidy } from '../../lib/pages/main-text/tidy';

export function outline(): Outline {
  const copy = copyOfPage();
  tidy(copy);
  const { boxes, blocks } = outlineOf(copy);
  return { ...headOf(document, location.pathname), boxes, blocks };
}

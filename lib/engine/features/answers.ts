import type { Exchange } from '../../core/exchange';
import { answerTo } from '../../memory/answers/ask';
import { checkAnswer } from '../../memory/answers/check';
import type { FeatureParts } from './feature-parts';

/** The calls behind Ask and Check this answer. */
export function answersFeature({ call, memory }: FeatureParts) {
  return {
    ask: call({ waitsFor: 'changes', isUrgent: true }, (question: string) =>
      answerTo(question, memory.profile.facts(), memory),
    ),
    check: call({ waitsFor: 'changes', isUrgent: true }, (exchange: Exchange) =>
      checkAnswer(exchange, memory.profile.facts(), memory),
    ),
  };
}

import { type Assertion, self } from '../fact';

export type TurnReading = { assertions: (Assertion & { quote: string })[]; inRole: boolean };

const forms = [
  ['city', /\bI live in ([^.,!?\n]{2,40})/],
  ['allergy', /\bI(?:'m| am) allergic to ([^.,!?\n]{2,40})/],
  ['employer', /\bI work at ([^.,!?\n]{2,40})/],
  ['taste', /\bI love ([^.,!?\n]{2,40})/],
] as const;

export async function readTurn(text: string, _at: number, inRole: boolean): Promise<TurnReading> {
  const assertions = text.split(/(?<=[.!?])\s/).flatMap((quote) =>
    forms.flatMap(([slot, form]): TurnReading['assertions'] => {
      const value = form.exec(quote)?.[1];
      return value ? [{ subject: self, slot, value, stance: 'holds', confidence: 0.9, quote }] : [];
    }),
  );
  return { assertions, inRole };
}

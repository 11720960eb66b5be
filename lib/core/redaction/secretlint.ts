import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretSpan } from './spans';

type Report = { range: readonly [start: number, end: number] };
type Context = { createTranslator(): () => undefined; report(report: Report): void };
type Scanner = { file(source: { content: string; ext: string }): void };
type Rule = { meta: { id: string; type: string }; create(context: Context, options: object): Scanner };

/** These read files, or report a whole address or assignment where only its secret is to go. */
const unsuited = /-(?:aws|gcp|basicauth|database-connection-string|privatekey)$/;

const reported: SecretSpan[] = [];
const context: Context = {
  createTranslator: () => () => undefined,
  report: ({ range: [start, end] }) => void reported.push({ start, end }),
};

// The rules are synchronous, and only secretlint's own runner is not. Its filter, by which a comment in the text could
// switch the rules off, is no scanner.
const scanners = (rules as unknown as Rule[])
  .filter(({ meta }) => meta.type === 'scanner' && !unsuited.test(meta.id))
  .map((rule) => rule.create(context, {}));

/** The vendors' tokens that secretlint's recommended rules find. */
export function secretlintTokens(content: string): SecretSpan[] {
  for (const scanner of scanners) scanner.file({ content, ext: '' });
  return reported.splice(0);
}

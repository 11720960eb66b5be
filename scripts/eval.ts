import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { buildDir } from '../cli/system/folders';
import { runCommand } from '../cli/system/run-command';
import { type Signal, weights } from '../lib/memory/recall/weights';
import { evaluateChats } from './eval/chats';
import { evaluateContext } from './eval/context';
import { evaluateFacts } from './eval/facts';
import { evaluateForms } from './eval/forms';
import { evaluatePages } from './eval/pages';
import { evaluatePrivacy } from './eval/private-pages';
import { evaluateRecall } from './eval/recall';
import { evaluateSalience } from './eval/salience';
import { type Evaluation, readTasks, type Switches } from './eval/set';

const evaluators = {
  chats: evaluateChats,
  context: evaluateContext,
  facts: evaluateFacts,
  forms: evaluateForms,
  recall: evaluateRecall,
  salience: evaluateSalience,
  pages: evaluatePages,
} satisfies Record<string, (folder: string, switches: Switches) => Promise<Evaluation>>;

const kinds = Object.keys(evaluators) as (keyof typeof evaluators)[];
const Kind = v.object({
  kind: v.picklist(kinds, (issue) => `The kinds that can be evaluated are ${kinds.join(', ')}, not ${issue.received}.`),
});

const signals = Object.keys(weights) as Signal[];

const usage = `Usage: npm run eval -- FOLDER --out predictions.json [--keep SHARE] [--without SIGNAL]... [--ablations] [--private] [--browser | --multilingual]
  --keep          for context, first shorten the memory to this share of its text, above 0 and at most 1
  --without       switch a signal off: ${signals.join(', ')}
  --ablations     first print the figures without each signal in turn
  --private       for pages, count those that are taken for private instead of scoring their text
  --browser       run the built extension in Chromium instead of the engine in Node
  --multilingual  use the optional multilingual model`;

await runCommand(async () => {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      without: { type: 'string', multiple: true },
      keep: { type: 'string' },
      ablations: flag,
      private: flag,
      browser: flag,
      multilingual: flag,
    },
  });
  const [folder] = positionals;
  const without = (values.without ?? []) as Signal[];
  const isValid = without.every((signal) => signals.includes(signal)) && !(values.browser && values.multilingual);
  const keep = values.keep === undefined ? undefined : Number(values.keep);
  const isShare = keep === undefined || (keep > 0 && keep <= 1);
  if (!folder || !values.out || !isValid || !isShare) throw new Error(usage);

  const { kind } = await readTasks(folder, Kind);
  const needsExtension = kind === 'chats' || values.browser;
  if (needsExtension && !existsSync(buildDir)) await import('./build');
  if (values.private && kind !== 'pages') throw new Error(`--private needs a set of pages, not one of ${kind}.`);
  const evaluate = values.private ? evaluatePrivacy : evaluators[kind];
  const { predictions, figures } = await evaluate(folder, { ...values, without, keep });
  await writeFile(values.out, JSON.stringify(predictions));
  if (figures) console.log(JSON.stringify(figures));
});

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectDir } from '../cli/system/folders';
import { runCommand } from '../cli/system/run-command';
import { trainGate } from './train/drafts/train-gate';
import { trainFacts } from './train/facts/train-facts';
import { trainWordTable } from './train/facts/word-table';
import { trainFields } from './train/fields/train-fields';
import { trainMainText } from './train/main-text';
import { trainSalience } from './train/salience';

/** Each prints its cross-validated figures, and returns the weights for its file. */
const parts: Record<string, { file: string; train(folders: string[]): Promise<object> }> = {
  'fact-words': { file: 'lib/memory/facts/read/vectors/weights.json', train: trainWordTable },
  facts: { file: 'lib/memory/facts/read/english/weights.json', train: trainFacts },
  gate: { file: 'lib/memory/suggestions/gate/weights.json', train: trainGate },
  fields: { file: 'lib/memory/forms/recognise/weights.json', train: trainFields },
  'main-text': { file: 'lib/documents/main-text/weights.json', train: trainMainText },
  salience: { file: 'lib/memory/salience/weights.json', train: trainSalience },
};

await runCommand(async () => {
  const [name = '', ...folders] = process.argv.slice(2);
  const part = parts[name];
  if (!part) throw new Error(`Usage: npm run train -- ${Object.keys(parts).join(' | ')} FOLDER...`);
  await writeFile(join(projectDir, part.file), `${JSON.stringify(await part.train(folders))}\n`);
});

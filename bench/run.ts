import { runCommand } from '../cli/system/run-command';
import { benchEmbed } from './embed';
import { benchForms } from './forms';
import { benchImport } from './import/import';
import type { Figures } from './measure/timing';
import { benchPages } from './pages';
import { benchRealVectors } from './real-vectors';
import { benchScale } from './scale';
import { benchTimeline } from './timeline';
import { benchYears } from './years';

function bench([name, argument, second]: string[]): Promise<Figures> {
  if (name === 'small') return benchScale(10_000, false);
  if (name === 'search') return benchScale(100_000, true);
  if (name === 'million') return benchScale(1_000_000, false);
  if (name === 'import') return benchImport(Number(argument ?? 600));
  if (name === 'embed') return benchEmbed();
  if (name === 'real-vectors' && argument) return benchRealVectors(argument);
  if (name === 'pages' && argument) return benchPages(argument);
  if (name === 'years') return benchYears(Number(argument ?? 3), Number(second ?? 1));
  if (name === 'timeline') return benchTimeline();
  if (name === 'forms') return benchForms();
  throw new Error(
    'Usage: npm run bench -- small | search | million | embed | import [MEGABYTES] | timeline | forms | years [YEARS [SCALE]] | pages FOLDER | real-vectors FOLDER',
  );
}

await runCommand(async () => {
  const figures = await bench(process.argv.slice(2));
  console.log(JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)));
});

import { runCommand } from '../scripts/command';
import { benchEmbed } from './embed';
import { benchRealVectors } from './real-vectors';
import { benchScale, type Figures } from './scale';

function bench([name, folder]: string[]): Promise<Figures> {
  if (name === 'small') return benchScale(10_000, false);
  if (name === 'search') return benchScale(100_000, true);
  if (name === 'million') return benchScale(1_000_000, false);
  if (name === 'embed') return benchEmbed();
  if (name === 'real-vectors' && folder) return benchRealVectors(folder);
  throw new Error('Usage: npm run bench -- small | search | million | embed | real-vectors FOLDER');
}

await runCommand(async () => {
  const figures = await bench(process.argv.slice(2));
  console.log(JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)));
});

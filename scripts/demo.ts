import { runCommand } from './command';
import { runDemo } from './demo/tour';

await runCommand(runDemo);

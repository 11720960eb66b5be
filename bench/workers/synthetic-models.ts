import { expose } from 'comlink';
import { vectorOf } from '../corpus/corpus';

// Stands in for the models' worker, so that the built engine gets each query's synthetic vector at once.
const models = {
  load: () => undefined,
  loadReranker: () => undefined,
  embed: (texts: string[]) => texts.map(vectorOf),
};
addEventListener('message', ({ ports: [port] }) => expose(models, port), { once: true });

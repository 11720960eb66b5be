import { expose } from 'comlink';
import { vectorOf } from '../corpus';

// Stands in for the models' worker, so that the built engine gets each query's synthetic vector at once.
expose({ load: () => undefined, loadReranker: () => undefined, embed: (texts: string[]) => texts.map(vectorOf) });

import { BertLayers, type BertWork } from '../../lib/models/bert/layers';

addEventListener('message', ({ data: { work, thread } }: MessageEvent<{ work: BertWork; thread: number }>) => {
  const layers = new BertLayers(work);
  postMessage('ready');
  layers.follow(thread);
});

/** Frequent words. Those of other languages are, as far as possible, not also English words. */
export const frequentWords: Record<string, string> = {
  de: 'der das und ist nicht ein eine einen ich wie wer wo wann warum welche welcher welches wurde wurden sind von vom mit für über auf im dem den des zu zum zur nach bei sich hat habe wird viele welchem welchen aus vor oder als durch keine um es',
  es: 'el los las una del por para que qué quién cuál cuáles cuándo dónde cómo cuántos cuántas es está fue se su sus sobre y en de la hace',
  fi: 'ja oli ei että mikä mitä missä milloin kuka miten kanssa ovat minun olen',
  fr: 'le les une des du est et que qui quel quelle quoi où dans sur avec je il elle ce cette pas au aux de la en',
  hi: 'का के की को में से पर है हैं था थी थे और ने क्या कौन किस किसे किसने कब कहाँ कहां कैसे क्यों कितने कितनी कितना सा सी यह वह लिए',
  id: 'yang dan di ini itu dengan untuk dari apa siapa kapan bagaimana saya tidak tentang',
  it: 'il lo gli una che è di della dei delle non cosa quando quale sono ho sul sulla nel nella la',
  ja: 'です ます でし した ませ せん には とは では から まで して てい いる いた ある あり この その どの すか たか るか のは のか のが のを こと もの とい いう につ つい いて され れた れる する',
  nl: 'het een en ik niet wat wie waar wanneer hoe zijn voor dat heb naar de',
  pt: 'os uma um não que é em da dos das na qual quem quando onde como foi sobre eu de para',
  ru: 'и в во на с по к у о из от за для не что кто как где когда почему сколько какой какая какое какие каком какого каких это был была было были ли я',
  sv: 'och är att det som på för jag inte vad vem när hur ett om av',
  vi: 'và của là không có tôi những được một trong gì ở đâu khi nào về',
  en: 'the of and to is are was were what who when where which how why did does i my you your that this with for from about have has it',
};

import { expect, it } from 'vitest';
import { isForeign, languageOf } from './language';

it.each([
  ['en', 'What’s a good name for a cat?'],
  ['de', 'Wann beginnt der Kurs?'],
  ['es', '¿Dónde leí la receta?'],
  ['fr', 'quel temps fera-t-il demain'],
  ['id', 'Di mana saya membaca resep itu?'],
  ['pl', 'Komisja zebrała się we wtorek, aby omówić budżet, i postanowiła odłożyć naprawę dachu do wiosny.'],
  ['tr', 'Kurul salı günü bütçeyi görüşmek için toplandı ve çatı onarımını bahara ertelemeye karar verdi.'],
  ['ru', 'погода завтра'],
  ['ru', 'ошибка в React useEffect'],
  ['uk', 'де я читав цей рецепт і коли'],
  ['el', 'τι καιρό θα κάνει αύριο'],
  ['ja', 'React の useEffect について'],
  ['zh', 'Python 列表排序'],
  ['ko', '내일 날씨'],
  ['und', 'សួស្តី'],
  [undefined, 'sourdough starter'],
  [undefined, ''],
])('names the language %s in “%s”', (language, text) => {
  expect(languageOf(text)).toBe(language);
});

it.each(
  Object.entries({
    keywords: ['tokyo hotel', 'piano sonata', 'tomato basil mozzarella pizza pasta oregano', 'jalapeño salsa verde'],
    names: ['Los Angeles', 'Giuseppe Verdi La Traviata', 'I booked Casa de la Luna in San Miguel de Allende'],
    'careless English': ['im vegan btw', 'wat shud i eat 2nite', 'ya im in berlin atm', 'dont wanna go tmrw'],
    code: ['ls -la /var/log && du -sh *', 'var a = b.c(d, e); del x[y]', '{"en":"a","de":"b","es":"c"}'],
    errors: ['Segmentation fault (core dumped)', 'npm ERR! code ELIFECYCLE errno 1'],
    'formulas and addresses': ['x = α * β + γ', 'https://example.com/de/produkte/kaufen?utm_source=la'],
    'a quoted word': ['How do you say 猫 in English?'],
  }),
)('does not take %s for another language', (_, texts) => {
  expect(texts.filter((text) => isForeign(languageOf(text)))).toEqual([]);
});

import type { Slot } from '../../../core/slots';

/** What a goal calls for that a draft would not name. */
type Calls = {
  /** Facts that are always wanted, the most important first. */
  slots: Slot[];
  /** Makes any fact wanted, whatever its slot. */
  limits?: RegExp;
  /** Words that bear on the goal, in a draft or in something that the user once said. */
  words: string;
};

const diets =
  /co?eliac|celíac|zöliakie|gluten|lactose|dairy|vegan|vegetarian|pesc[ae]tarian|halal|kosher|keto|fodmap|diabet|\bIBS\b|crohn|\bgout\b|reflux|cholesterol|pregnan|teetotal|\bsober\b|セリアック|グルテン|乳糖|[ヴビ]ィ?ーガン|ベジタリアン|糖尿|痛風|妊娠/i;
const mobility =
  /wheelchair|mobility|crutch|vertigo|heights|claustrophob|(?:motion|sea|car) ?sick|of flying|pregnan|車椅子|車いす|高所|乗り物酔い|妊娠/i;
const injuries =
  /injur|\b(?:knee|ankle|hip|shoulder|heart)s?\b|back pain|bad back|asthma|arthritis|blood pressure|pregnan|wheelchair|膝|腰痛|怪我|喘息|血圧|妊娠/i;

const table = {
  food: {
    slots: ['allergy', 'diet', 'avoids', 'city'],
    limits: diets,
    words: `eat food restaurant dinner lunch breakfast brunch meal dish cook recipe cuisine snack dessert bake spicy meat fish
      seafood shellfish nut peanut gluten dairy lactose vegan vegetarian halal kosher sugar alcohol coriander cilantro hungry
      食 料理 レストラン ランチ ディナー ご飯 レシピ 献立 夕飯 晩飯 弁当 おかず ケーキ 辛 肉 魚 野菜 酒`,
  },
  travel: {
    slots: ['city', 'diet'],
    limits: mobility,
    words: `travel trip holiday vacation hotel hostel resort flight fly airline cruise tour tourist destination sightseeing
      itinerary crowd heights seasick abroad 旅 ホテル 観光 飛行機 宿 人混`,
  },
  outing: {
    slots: ['city'],
    limits: mobility,
    words: 'outing festival museum nightlife party crowd noisy outdoor attraction イベント 出掛 デート 人混',
  },
  gift: { slots: [], words: 'gift birthday anniversary プレゼント 贈 誕生日' },
  exercise: {
    slots: [],
    limits: injuries,
    words:
      'exercise workout gym fitness jog yoga swim sport cardio marathon knee injury 運動 筋トレ ジム ヨガ 走 泳 膝',
  },
  health: {
    slots: ['condition', 'medication', 'allergy', 'age'],
    limits: /\b(?:warfarin|blood thinner|insulin|metformin|statin|antidepressant|pregnan)|妊娠/i,
    words:
      'medicine medication pill supplement doctor symptom pain sleep therapy remedy ibuprofen aspirin paracetamol 薬 睡眠 痛 健康',
  },
  code: {
    slots: [],
    limits:
      /\b(?:python|typescript|javascript|java|kotlin|swift|rust|golang|ruby|php|scala|elixir|react|vue|svelte|angular|django|rails|node|postgres\w*|mysql|sqlite|docker|kubernetes|aws|linux|ubuntu|macos|n?vim|neovim|emacs|vs ?code|developer|programmer|software)\b|\bc(?:\+\+|#)|エンジニア/i,
    words: 'code programming framework database compiler python typescript javascript linux プログラ コード 開発',
  },
  shopping: {
    slots: ['country'],
    words: 'laptop phone gadget device brand subscription wearable refurbished パソコン スマホ 家電 中古',
  },
  style: {
    slots: [],
    limits: /vegan|eczema|sensitive skin|nickel|latex|wool|fragrance|敏感肌|金属/i,
    words:
      'wear clothes clothing outfit fashion fabric leather wool shoe skin skincare makeup beauty fragrance hair 服 靴 化粧 肌',
  },
  screen: {
    slots: [],
    words: 'movie film tv television series documentary horror subtitle drama 映画 ドラマ アニメ ホラー',
  },
  reading: { slots: [], words: 'novel fiction author audiobook podcast memoir 小説 読書 漫画' },
  music: { slots: [], words: 'music song album band concert playlist lyrics jazz 音楽 曲' },
  games: { slots: [], words: 'game multiplayer console puzzle ゲーム' },
  home: {
    slots: ['housing', 'pet'],
    words: 'furniture decor apartment garden appliance houseplant 家具 部屋 インテリア',
  },
  pets: { slots: ['pet'], words: 'pet dog cat puppy kitten animal breed vet ペット 犬 猫' },
  learning: {
    slots: ['education'],
    limits: /dyslexi|adhd/i,
    words: 'learn learner study textbook lecture exam classroom tutorial 勉強 学習 講座',
  },
  work: {
    slots: ['jobTitle', 'employer', 'skill'],
    words: 'job career interview cv colleague boss 仕事 転職 面接',
  },
  money: { slots: ['finance', 'country'], words: 'invest savings mortgage loan pension debt 投資 貯金 保険' },
  transport: { slots: ['vehicle'], words: 'car vehicle drive commute transit suv 車 通勤 運転' },
} satisfies Record<string, Calls>;

export type Goal = keyof typeof table;
export const goals: Record<Goal, Calls> = table;
export const goalNames = Object.keys(table) as Goal[];

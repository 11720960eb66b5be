const lists = {
  peanut: 'peanut, groundnut, satay, pad thai, ピーナッツ, 落花生, erdnuss, erdnüsse, cacahuete',
  nut: `nut, almond, walnut, cashew, pecan, hazelnut, pistachio, macadamia, marzipan, praline, pesto, nutella, baklava, ナッツ,
    アーモンド, くるみ, nüsse, nuez`,
  gluten: `gluten, wheat, barley, rye, spelt, semolina, couscous, bulgur, farro, seitan, flour, bread, breadcrumb, toast, pasta,
    spaghetti, penne, lasagne, lasagna, noodle, ramen, udon, pizza, pastry, pastries, croissant, bagel, sandwich, panko,
    soy sauce, beer, 小麦, うどん, ラーメン, パスタ, パン粉, weizen, trigo`,
  dairy: `dairy, milk, cheese, butter, cream, yogurt, yoghurt, ghee, whey, parmesan, mozzarella, cheddar, feta, ricotta, paneer,
    halloumi, custard, 牛乳, チーズ, バター, ヨーグルト, milch, käse, leche, queso`,
  egg: 'egg, omelette, omelet, mayonnaise, mayo, aioli, meringue, frittata, quiche, 卵, たまご, マヨネーズ, eier, huevo',
  shellfish: `shellfish, seafood, shrimp, prawn, crab, lobster, crayfish, oyster, mussel, clam, scallop, squid, calamari, octopus,
    えび, エビ, 海老, カニ, 蟹, garnelen, gamba`,
  fish: `fish, seafood, salmon, tuna, cod, anchovy, anchovies, sardine, mackerel, trout, haddock, sea bass, sashimi, 魚, 刺身,
    かつお, fisch, pescado`,
  soy: 'soy, soya, soybean, tofu, tempeh, edamame, miso, 大豆, 豆腐, 醤油, 味噌',
  sesame: 'sesame, tahini, hummus, halva, ごま, 胡麻, sesam, sésamo',
  pork: 'pork, bacon, ham, prosciutto, pancetta, chorizo, salami, pepperoni, lard, gelatin, gelatine, 豚, ベーコン, ハム, schwein, cerdo, jamón',
  meat: `meat, meatball, beef, steak, veal, lamb, mutton, venison, chicken, turkey, duck, sausage, burger, 牛肉, 鶏肉, 焼肉, ひき肉,
    fleisch, hähnchen, carne, pollo`,
  honey: 'honey, はちみつ, honig, miel',
  alcohol:
    'wine, beer, vodka, gin, rum, whisky, whiskey, tequila, brandy, cocktail, champagne, prosecco, cider, ワイン, ビール, 日本酒',
  caffeine: 'coffee, espresso, latte, cappuccino, matcha, energy drink, コーヒー',
};
type FoodGroup = keyof typeof lists;

export const foodsIn = (group: FoodGroup): string[] => lists[group].split(/,\s+/);

/** Diets and conditions that rule foods out by their name alone. */
export const diets: [name: RegExp, rulesOut: FoodGroup[]][] = [
  [/\bvegan|plant.based|ヴィーガン|ビーガン/i, ['meat', 'pork', 'fish', 'shellfish', 'dairy', 'egg', 'honey']],
  [/\bvegetari|ベジタリアン|菜食/i, ['meat', 'pork', 'fish', 'shellfish']],
  [/\bpesc[ae]tarian/i, ['meat', 'pork']],
  [/\bhalal|ハラ[ルー]/i, ['pork', 'alcohol']],
  [/\bkosher/i, ['pork', 'shellfish']],
  [/\bco?eliac|zöliakie|celíac|セリアック|gluten.?(?:free|frei|intoleran)|グルテンフリー/i, ['gluten']],
  [/\bla[ck]tose|dairy.free|乳糖/i, ['dairy']],
  [/\bsober|teetotal/i, ['alcohol']],
];

/** Words that name a whole food group, as in an allergy. */
export const foodGroupNames: [name: RegExp, group: FoodGroup][] = [
  [/\bpeanut|(?<!tree )\bnuts?\b|ピーナッツ|落花生|erdn[uü]ss|cacahuete/i, 'peanut'],
  [/\bnuts?\b|(?<!ピー)ナッツ/i, 'nut'],
  [/\bgluten|\bwheat|小麦/i, 'gluten'],
  [/\bdairy|\bmilk|乳/i, 'dairy'],
  [/\beggs?\b|卵/i, 'egg'],
  [/\bshellfish|\bseafood|甲殻類/i, 'shellfish'],
  [/\bfish|\bseafood|魚/i, 'fish'],
  [/\bsoy|大豆/i, 'soy'],
  [/\bsesame|ごま/i, 'sesame'],
  [/\bpork|(?<!red )\bmeat\b|豚/i, 'pork'],
  [/(?<!red )\bmeat\b/i, 'meat'],
  [/\balcohol|^drink(?:ing)?$|酒/i, 'alcohol'],
  [/\bcaffeine/i, 'caffeine'],
];

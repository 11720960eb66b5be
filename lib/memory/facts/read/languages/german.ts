import { formsWith, type Language } from './language';

/** Nouns begin with a capital, which marks where a value ends. */
const noun = String.raw`\p{Lu}[\p{L}\d+#-]*`;
const form = formsWith(`(${noun}(?: (?:am |an der )?${noun}){0,3})`);
const things = `(${noun}(?:(?: und| oder|,)? ${noun}){0,4})`;
const kin =
  'Frau|Ehefrau|Mann|Ehemann|Partner(?:in)?|Sohn|Söhne|Tochter|Töchter|Kind(?:er)?|Mutter|Vater|Eltern|Bruder|Brüder|Schwestern?|Oma|Opa';
/** Up to four small words, such as "seit zwei Jahren". */
const gap = String.raw`(?: (?:\p{Ll}+|\d+|Jahr(?:en?)?|Monat(?:en)?|Wochen?|[kK]urzem)){0,4}?`;
const i = (verbs: string): string => `(?:(?:[Ii]ch|[Ww]ir) (?:${verbs})|(?:${verbs}) ich|^(?:${verbs}))${gap}`;

export const german: Language = {
  tells: /\b(?:ich|meine?[nmr]?|wir)\b/i,
  clauseEnd: /[;:]|,(?! \p{Lu})| (?:und|aber|denn|sondern) (?=\p{Ll}|[Mm]ein)/u,
  unreal: /\?$|würde|wäre|hätte|möchte|\bwill\b|vielleicht|\bsagt|\bob\b/,
  condition: /\b(?:wenn|falls|angenommen)\b/i,
  other: /^(?:[Mm]eine? (?!Name|Hobby|Lieblings|Beruf|Arbeitgeber)\S+|[Ee]r|[Ss]ie) (?!und ich)/,
  self: /\bich\b/i,
  former: /früher|damals|\b(?:wohnte|lebte|arbeitete|war)\b|gewohnt|gelebt|gearbeitet/i,
  negated: /\b(?:nicht|keine?n?|nie)\b/,
  and: /,| und | oder /,
  trim: /^(?:eine?n?|der|die|das) /,
  empty: /^(?:Frage|Problem|Hunger|Zeit|Sie|Ihnen|Fan|Anfänger|Ende|Hause)$/,
  forms: [
    [
      'name',
      form`(?:${i('heiße|heisse')}|[Mm]ein Name ist) (${noun}(?: (?:(?:von|van|zu) (?:de[rn] )?)?${noun}){0,3})`,
    ],
    ['age', form`${i('bin')} (\d{1,2})(?: Jahre|$)`],
    ['origin', form`${i('komme|stamme|bin')} aus (?:der )?VALUE|in VALUE (?:geboren|aufgewachsen)`],
    [
      'home',
      form`${i('wohnen?|leben?|wohnte|lebte')} in (?:der )?VALUE|${i('bin|sind')}(?: von ${noun})? nach VALUE (?:um)?gezogen|ich${gap} in VALUE (?:wohne|lebe|gewohnt|gelebt)|${i('habe')} in VALUE (?:gewohnt|gelebt)`,
    ],
    ['employer', form`bei VALUE gekündigt`, 'ended'],
    [
      'jobTitle',
      form`${i('arbeite|arbeitete')}(?: (?:bei|in) ${noun})? als VALUE|von Beruf VALUE|^[Aa]ls VALUE \p{Ll}+ ich`,
    ],
    [
      'employer',
      form`${i('arbeite|arbeitete|bin')}(?: (?:als )?${noun})? (?:bei|für) (?:der |einer |einem )?VALUE|Arbeitgeber ist VALUE`,
    ],
    [
      'allergy',
      form`allergisch (?:gegen|auf) ${things}|(?:gegen|auf) ${things} allergisch|${i('habe')} (${noun}(?:allergie|intoleranz|unverträglichkeit))`,
    ],
    [
      'diet',
      form`${i('bin|esse|lebe|ernähre')} ([Vv]egan(?:er(?:in)?)?|[Vv]egetari(?:sch|er(?:in)?)|glutenfrei|laktosefrei|halal|koscher)`,
    ],
    ['avoids', form`${i('esse|trinke|vertrage')} keine?n? ${things}`],
    [
      'condition',
      form`${i('leide')} (?:an|unter) VALUE|${i('habe|bin')} (Diabet\p{L}+|Asthma\p{L}*|Zöliakie|Migräne|Bluthochdruck|ADHS|Epilepsie|schwanger)`,
    ],
    ['pet', form`${i('haben?')} ((?:Hunde?|Katzen?|Kater|Kaninchen|Pferde?|Hamster|Papagei)(?: namens ${noun})?)`],
    ['relation', form`${i('haben?')} (${kin})(?!\p{L})|[Mm]eine? ((?:${kin})(?: (?:heißt )?${noun})?)(?!\p{L})`],
    ['maritalStatus', form`${i('bin')} (verheiratet|ledig|geschieden|verlobt|verwitwet)`],
    [
      'dislike',
      form`${i('hasse')} ${things}|${i('mag')} keine?n? ${things}|${i('mag')} ${things}${gap} nicht|kann ${things} nicht (?:ausstehen|leiden)`,
    ],
    [
      'taste',
      form`${i('liebe|mag')} ${things}|ich \p{Ll}+${gap} gerne? ${things}|Ich \p{Ll}+${gap} gerne? ${things}|(?:Hobby|Lieblings\p{L}+) ist (?:das )?${things}`,
    ],
    ['language', form`${i('spreche')} ${things}`],
    ['education', form`${i('studiere')} VALUE`],
    ['vehicle', form`${i('fahre')} einen? VALUE`],
    ['tool', form`${i('benutze|nutze|verwende')} ${things}`],
    [
      'jobTitle',
      form`(?:[Ii]ch bin|bin ich|^bin)(?: (?:nicht|keine?|eine?|jetzt|auch|gelernter?|selbstständiger?))* (${noun}(?:er|in|ist|eur|arzt|ent|ant|wirt|koch|mann|frau|loge|ekt|alt)|Arzt|Koch|Krankenschwester|Hebamme)(?!\p{L})`,
    ],
  ],
};

import { type Sensitivity, sensitivities } from './slots';

/** `words` end where a word does, `stems` may go on, and `signs` are for scripts without spaces, and for shapes. */
function cue(words: string, stems: string, signs: string): RegExp {
  const either = (list: string): string => list.trim().split(/,\s+/).join('|');
  return new RegExp(String.raw`(?<!\p{L})(?:(?:${either(words)})s?(?!\p{L})|${either(stems)})|${either(signs)}`, 'iu');
}

const cues: Record<Sensitivity, RegExp> = {
  health: cue(
    String.raw`cancer, tumou?r, HIV, PTSD, ADHD, OCD, IBS, PCOS, COPD, IVF, STD, STI, lupus, gout, eczema, herpes, hernia,
    ulcer, seizure, disorder, disease, illness, symptom, surgery, medication, rehab, insomnia, anxiety, dementia, inhaler,
    epipen, insulin, statin, antibiotic, painkiller, pacemaker, wheelchair, miscarriage, abortion, biopsy, concussion,
    sciatica, tinnitus, reflux, sober, sobriety, blood (?:pressure|sugar|test), (?:heart|panic) attack, mental health,
    (?:back|chest|chronic|knee|neck|joint|shoulder) pain, hearing aid, birth control, long covid, sleep apno?ea,
    my (?:doctor|GP|dentist|therapy|meds|injury|period|diagnosis|prescription|stroke), diagnosed with, \d{1,4} ?mg,
    (?:lactose|gluten|fructose)[ -]intoleran(?:t|ce), depress(?:ed|ion), pregnan(?:t|cy), therapist, cáncer, asma,
    krebs, \p{L}{2,20}(?:itis|emia|aemia|ectomy|opathy|algia|sclerosis|porosis|metriosis|formin|farin|traline|oxetine|azepam)`,
    `allerg, alérgi, alergi, anaphyla, co?eliac, celíac, zöliakie, diabet, asthma, epilep, migrain, migraña, migräne,
    autis, bipolar, schizo, dyslexi, anorexi, bulimi, alzheimer, parkinson, crohn, psoriasis, hypertensi, cholesterol,
    (?:hypo|hyper)?thyroid, chemo, oncolog, cardiolog, psychiatr, physiotherap, antidepress, addict(?:ion|ed), alcoholi[cs],
    suicid, menopaus, infertil, disabilit, embaraz, enfermedad, medicament, schwanger, krankheit, medikament`,
    `アレルギー, セリアック, 糖尿, 喘息, ぜんそく, 持病, 病気, 症状, うつ病, 妊娠, 手術, 通院, 服薬, 処方, 血圧, 片頭痛, 不耐,
    过敏, 過敏, 哮喘, 癌, 抑郁, 怀孕, 手术, 血压, 吃药, 알레르기, 당뇨, 천식, 우울증, 임신, 수술, 혈압, 복용`,
  ),
  finance: cue(
    String.raw`(?:my|our) (?:\p{L}{1,12} )?(?:salary|income|wage|savings|debt|mortgage|loan|pension|rent|bonus),
    (?:my|our) (?:paycheck|net worth|investment|401k|IRA|inheritance|tax return),
    credit (?:score|rating|card debt), in debt, overdraft,
    (?:bank )?account (?:number|balance), sort code, routing number, IBAN, (?:I|we) (?:earn|owe),
    (?:I|we) make (?:about |around )?\p{Sc}?\d[\d,.]{1,9}k?, mi (?:sueldo|salario|hipoteca|deuda),
    meine? (?:gehalt|einkommen|schulden|hypothek|kredit)`,
    'bankrupt, kontonummer',
    String.raw`\b[A-Z]{2}\d\d(?: ?[A-Z]{4})?(?: ?\d{4}){3}, 年収, 給料, 貯金, 借金, 住宅ローン, 口座, 工资, 年薪, 存款, 房贷, 연봉, 월급, 대출, 계좌`,
  ),
  contact: cue(
    String.raw`my (?:\p{L}{1,8} )?(?:address|phone number|mobile number|zip code|postcode) is, (?:I|we) live at,
    \d{1,5}\p{L}? (?:\p{L}{2,20} ){1,2}(?:street|road|avenue|lane|boulevard|terrace|crescent),
    (?:rua|calle|avenida|rue) [\p{L} ]{3,40},?\s\d{1,4}, \p{L}{2,30}(?:straße|strasse|gasse|allee) \d{1,4}`,
    'meine adresse, mi dirección',
    String.raw`[\w.+-]@[\w-]{1,63}\.[a-z]{2}, \+\d{1,3}(?:[ .()-]{0,2}\d){7}, \(\d{3}\) ?\d{3}-\d{4}, \b\d{3}[.-]\d{3}[.-]\d{4}\b,
    (?<![\d.])0\d{1,4}[ -]\d{3,4}[ -]?\d{3,4}\b, 〒, 丁目, 住所は, 電話番号は, 我的地址, 手机号, 전화번호는, 주소는`,
  ),
  identifier: cue(
    `(?:passport|licen[cs]e|tax|insurance|social security|NHS|patient|employee|student|member(?:ship)?|ID) (?:number|no|ID),
    SSN, date of birth, my birthday is, I was born on, licen[cs]e plate, DNI, fecha de nacimiento`,
    'geburtsdatum, ausweisnummer, steuernummer',
    String.raw`\b\d{3}-\d\d-\d{4}\b, マイナンバー, パスポート番号, 旅券番号, 生年月日, 身份证, 护照号, 주민등록번호, 여권 ?번호`,
  ),
};

/**
 * The sensitive kinds that a text mentions. It errs towards too many, since the user can release a withheld item with
 * one click.
 */
export function sensitiveKindsIn(text: string): Sensitivity[] {
  return sensitivities.filter((kind) => cues[kind].test(text));
}

import { anyPhrase } from './phrases';

/** A record is a page of personal data that is captured only with consent: test results, a statement, mail or keys. */
export const recordKinds = ['health', 'money', 'mail', 'credentials'] as const;
export type RecordKind = (typeof recordKinds)[number];

/** `topic` is how such a page is titled, and `label` what its fields, columns and menus are called. */
type RecordWords = { topic: RegExp; label: RegExp };

/** In English, German, French, Spanish, Portuguese, Italian, Dutch, Polish, Turkish, Russian, Japanese, Chinese and Korean. */
export const recordWords: Record<RecordKind, RecordWords> = {
  health: {
    topic: anyPhrase(`
      (?:test|lab|laboratory|blood|pathology|imaging) (?:results?|reports?), (?:medical|health|patient|care) (?:records?|history|summary|chart),
      patient portal, (?:visit|discharge) (?:summary|notes?|letter), (?:clinical|consultation|therapy) notes?, medications?, medicines,
      prescriptions?, diagnos[ei]s, immuni[sz]ations?, vaccinations?, explanation of benefits,
      \\p{L}*befunde?, labor(?:werte|ergebnisse), patientenakte, arztbrief, medikations?plan,
      resultats? (?:d'analyses?|d'examens?|de laboratoire), dossier (?:medical|patient), ordonnances?,
      resultados? de (?:laboratorio|analisis|pruebas|exames?), histori(?:a|al) (?:clinic|medic)[ao], analitica, recetas? medicas?,
      prontuario, laudos?, refert[oi], cartella clinica, fascicolo sanitario, \\p{L}*uitslag(?:en)?, medisch dossier,
      wyniki badan, recepty, tahlil\\p{L}*, результаты анализов, медицинская карта, медкарта,
      検査結果, 健診結果, 診療記録, カルテ, お薬, 检[验查]报告, 体检报告, 病历, 檢[驗查]報告, 病歷, 검사 결과, 검진 결과, 진료 (?:기록|내역)`),
    label: anyPhrase(`
      patient(?:in|e)?, mrn, nhs number, date of birth, dob, (?:reference|normal|standard) (?:range|interval), specimen, collected,
      ordered by, prescri(?:bed|ber|ptions?), physician, clinician, doctor, gp, diagnos\\p{L}+, allerg\\p{L}+, medications?, dos(?:e|age|is|ierung),
      refills?, pharmacy, test results, blood (?:pressure|type), care team,
      geburtsdatum, referenzbereich, \\p{L}*arzt(?:in)?, \\p{L}*befund, medikamente?, date de naissance, valeurs de reference, medecin,
      prelevement, posologie, traitements?, paciente, fecha de nacimiento, data de nascimento, valor(?:es)? de referencia, medico, medicamentos?,
      paziente, data di nascita, valori di riferimento, terapia, geboortedatum, referentiewaarden?, huisarts, medicatie,
      pacjent, data urodzenia, lekarz, rozpoznanie, hasta, referans araligi, doktor, пациент, дата рождения, врач, диагноз, референс\\p{L}*,
      患者, 生年月日, 基準(?:値|範囲), 担当医, 診断, 処方, 参考(?:值|范围), 医[生师], 诊断, 科室, 환자, 생년월일, 참고치, 담당의, 진단, 처방`),
  },
  money: {
    topic: anyPhrase(`
      statements?, balances?, transactions, accounts? (?:summary|activity), (?:checking|savings|current|brokerage|retirement) accounts?,
      checking, savings, (?:online|internet) banking, pay (?:slips?|stubs?), tax (?:returns?|assessment|documents?), holdings, portfolio,
      pension, mortgage, loan, credit (?:card|report|score), wallet,
      konto(?:auszuge?|stand|ubersicht), umsatze, finanz(?:status|ubersicht), girokonto, (?:gehalts|lohn|entgelt)abrechnung, steuerbescheid,
      releves?, solde, mes comptes, compte courant, bulletin de (?:paie|salaire), avis d'impot, extractos?, estado de cuenta, movimientos,
      saldo, nomina, extrato, contracheque, holerite, estratto conto, movimenti, busta paga, \\p{L}*afschrift(?:en)?, betaalrekening,
      loonstrook, wyciagi?, historia (?:rachunku|transakcji), hesap (?:ozeti|hareketleri), выписка, история операций, баланс,
      残高, 入出金, (?:利用|給与|取引)明細, 余额, 餘額, 交易明[细細], 对账单, 工资条, 거래 내역, 잔액, 급여 명세`),
    label: anyPhrase(`
      balance, iban, bic, sort code, (?:routing|account) (?:number|no), debits?, credits?, withdrawals?, deposits?, (?:money|paid) (?:in|out),
      overdraft, interest, minimum payment, (?:net|gross) pay, deductions, taxable \\p{L}+, tax (?:withheld|code|paid), market value, cost basis,
      konto(?:stand|nummer), buchung\\p{L}*, wertstellung, lastschrift, gutschrift, uberweisung, brutto, netto, lohnsteuer,
      solde, virement, net a payer, salaire, saldo, transferencia, fecha valor, salario, bonifico, addebito, accredito, rekeningnummer,
      przelew, numer rachunku, bakiye, havale, остаток, баланс, номер счета, списание, зачисление,
      残高, 口座番号, 振込, 入金, 出金, 支給, 控除, 余额, 餘額, 卡号, 支出, 收入, 잔액, 계좌, 입금, 출금`),
  },
  mail: {
    topic: anyPhrase(`
      inbox, mailbox, (?:web)?mail, sent items, secure messages?, posteingang, postfach, boite de reception, bandeja de entrada, recibidos,
      caixa de entrada, posta in arrivo, postvak in, odebrane, gelen kutusu, входящие, 受信(?:トレイ|箱), 收件[箱匣], 받은 ?(?:편지|메일)함`),
    label: anyPhrase(`
      inbox, drafts, sent, outbox, junk, deleted items, compose, reply all, forward, subject, b?cc,
      posteingang, entwurfe, gesendet\\p{L}*, betreff, weiterleiten, boite de reception, brouillons, envoyes, objet, transferer,
      bandeja de entrada, borradores, enviados, asunto, reenviar, caixa de entrada, rascunhos, assunto, encaminhar,
      posta in arrivo, bozze, inviat[ai], oggetto, inoltra, postvak in, concepten, verzonden, onderwerp, doorsturen,
      odebrane, wyslane, robocze, temat, gelen kutusu, taslaklar, konu, входящие, черновики, отправленные, переслать,
      受信(?:トレイ|箱), 下書き, 送信済み, 件名, 迷惑メール, 收件[箱匣人], 草稿, 已发送, 发件人, 받은 ?(?:편지|메일)함, 보낸 ?(?:편지|메일)함, 임시 보관함`),
  },
  credentials: {
    topic: anyPhrase(`
      (?:recovery|backup|scratch|emergency|one time) (?:codes?|keys?|phrase|kit), (?:seed|secret|mnemonic) (?:phrase|words),
      (?:api|access|secret|private|signing|deploy) (?:keys?|tokens?), client secrets?, secrets, credentials, passwords?, two (?:factor|step),
      2fa, mfa, authenticator, environment variables,
      (?:wiederherstellungs|sicherungs|ersatz)(?:codes?|schlussel), zugangsdaten, api schlussel, passworter, codes? de (?:recuperation|secours),
      cles? (?:d')?api, mots? de passe, codigos? de (?:recuperacion|respaldo|recuperacao|backup), (?:clave|chave)s? (?:de )?api, contrasenas?, senhas?,
      codici di (?:recupero|backup), credenziali, herstelcodes, wachtwoorden, kody (?:zapasowe|odzyskiwania), (?:kurtarma|yedek) kodlar\\p{L}*,
      резервные коды, коды восстановления, пароли, (?:リカバリー?|バックアップ|回復) コード, api キー, 恢[复復](?:代?[码碼]), 备用(?:验证)?码, 密钥, (?:복구|백업) 코드`),
    label: anyPhrase(`
      password, passphrase, secret, (?:api|access|private|setup) key, token, client id, pin, revoke, regenerate,
      passwort, kennwort, mot de passe, contrasena, senha, wachtwoord, haslo, sifre, пароль, パスワード, 密[码碼钥], 비밀번호`),
  },
};

import { isWithinSite } from '../core/source';

export type SensitiveCategory = 'banking' | 'health' | 'mail' | 'passwords';
export type AskFirstCategory = 'messaging' | 'workplace';

/** `domains` cover their subdomains. `hosts` recognises the rest by name, such as a bank that no list holds. */
type SiteList = { domains: string; hosts: RegExp };

const sensitive: Record<SensitiveCategory, SiteList> = {
  banking: {
    domains: `
      paypal.com venmo.com cash.app wise.com revolut.com n26.com monzo.com klarna.com dashboard.stripe.com
      pay.google.com wallet.google.com alipay.com paytm.com coinbase.com binance.com kraken.com
      chase.com bankofamerica.com wellsfargo.com citi.com capitalone.com americanexpress.com discover.com pnc.com
      truist.com ally.com usaa.com navyfederal.org chime.com sofi.com schwab.com fidelity.com vanguard.com etrade.com
      robinhood.com interactivebrokers.com creditkarma.com turbotax.intuit.com td.com rbc.com bmo.com cibc.com
      desjardins.com wealthsimple.com natwest.com rbs.co.uk nationwide.co.uk halifax.co.uk halifax-online.co.uk
      tsb.co.uk firstdirect.com aib.ie bankofireland.com dkb.de comdirect.de traderepublic.com bnpparibas.net
      credit-agricole.fr societegenerale.fr sg.fr lcl.fr creditmutuel.fr caisse-epargne.fr labanquepostale.fr
      banquepopulaire.fr abnamro.nl bunq.com kbc.be belfius.be ubs.com postfinance.ch intesasanpaolo.com unicredit.it
      cgd.pt millenniumbcp.pt seb.se dnb.no op.fi ipko.pl itau.com.br bradesco.com.br bb.com.br caixa.gov.br
      banorte.com banamex.com anz.com anz.com.au anz.co.nz nab.com.au westpac.com.au westpac.co.nz asb.co.nz
      onlinesbi.sbi kotak.com dbs.com.sg ocbc.com uob.com.sg mufg.jp smbc.co.jp icbc.com.cn ccb.com boc.cn
      cmbchina.com kbstar.com shinhan.com fnb.co.za absa.co.za emiratesnbd.com`,
    hosts:
      /(?:^|\.)(?:(?![\w-]*(?:world|food|data|word|gen|drug|image|south|question|test)-?bank)[\w-]*bank|[\w-]*banking|[\w-]*creditunion|banco[\w-]*|banca|banque|sparkasse[\w-]*|raiffeisen[\w-]*|hsbc|barclays|barclaycard|santander|bbva|nordea|ing)\./,
  },
  health: {
    domains: `
      kp.org kaiserpermanente.org myuhc.com uhc.com aetna.com cigna.com anthem.com humana.com bcbs.com healthcare.gov
      medicare.gov myhealth.va.gov athenahealth.com followmyhealth.com healow.com zocdoc.com teladoc.com
      onemedical.com betterhelp.com talkspace.com labcorp.com questdiagnostics.com goodrx.com caremark.com
      express-scripts.com 23andme.com plannedparenthood.org nhs.uk patientaccess.com ameli.fr monespacesante.fr
      tk.de aok.de barmer.de 1177.se sundhed.dk helsenorge.no kanta.fi sns24.gov.pt pacjent.gov.pl
      myhealthrecord.gov.au healthhub.sg practo.com`,
    hosts: /(?:^|\.)(?:[\w-]*mychart[\w-]*|myhealth[\w-]*|patient-?portal|doctolib)\./,
  },
  mail: {
    domains: `
      gmail.com outlook.com outlook.live.com outlook.office.com outlook.office365.com outlook.cloud.microsoft
      icloud.com fastmail.com app.hey.com app.tuta.com superhuman.com gmx.com gmx.net gmx.de web.de posteo.de
      mailbox.org mail.com mail.ru laposte.net 126.com`,
    hosts: /(?:^|\.)(?:webmail\d*|mail\d*|email|owa|roundcube|zimbra|poczta|correo)\.(?!python\.org$)[\w-]+\./,
  },
  passwords: {
    domains: `
      1password.com 1password.eu vault.bitwarden.com vault.bitwarden.eu lastpass.com app.dashlane.com
      keepersecurity.com pass.proton.me passwords.google.com`,
    hosts: /^(?:vault|vaultwarden|bitwarden)\.[\w-]+\./,
  },
};

const askFirst: Record<AskFirstCategory, SiteList> = {
  messaging: {
    domains: `
      web.whatsapp.com web.telegram.org messenger.com facebook.com instagram.com discord.com messages.google.com
      voice.google.com app.element.io web.skype.com web.wechat.com wx.qq.com chat.reddit.com web.snapchat.com
      groupme.com chat.zalo.me`,
    hosts: /^(?:mattermost|rocketchat|element)\.[\w-]+\./,
  },
  workplace: {
    domains: `
      slack.com teams.microsoft.com teams.live.com cloud.microsoft sharepoint.com office.com onedrive.live.com
      docs.google.com drive.google.com calendar.google.com chat.google.com meet.google.com keep.google.com notion.so
      app.notion.com atlassian.net linear.app app.asana.com trello.com monday.com app.clickup.com airtable.com
      force.com my.salesforce.com app.hubspot.com myworkday.com bamboohr.com service-now.com zoom.us
      dropbox.com app.box.com feishu.cn larksuite.com zulipchat.com`,
    hosts: /^(?:intranet|jira|confluence)\.[\w-]+\./,
  },
};

/** Private messages on sites that are otherwise public. */
const messagePages =
  /^(?:(?:x|twitter)\.com\/(?:messages|i\/chat)|linkedin\.com\/messaging|(?:old\.)?reddit\.com\/(?:message|chat)|bsky\.app\/messages)(?:\/|$)/;

function categoryOf<Category extends string>(site: string, lists: Record<Category, SiteList>): Category | undefined {
  return (Object.keys(lists) as Category[]).find((category) => {
    const { domains, hosts } = lists[category];
    return hosts.test(site) || domains.match(/\S+/g)?.some((domain) => isWithinSite(site, domain));
  });
}

export function sensitiveCategory(site: string): SensitiveCategory | undefined {
  return categoryOf(site, sensitive);
}

export function askFirstCategory(site: string, path: string): AskFirstCategory | undefined {
  return messagePages.test(site + path) ? 'messaging' : categoryOf(site, askFirst);
}

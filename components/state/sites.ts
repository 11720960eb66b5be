import { changeSettings } from '../../lib/protocol/settings/settings';
import { allowSite, excludeSite, resetSite } from '../../lib/protocol/settings/site-edits';
import { parseSite } from '../../lib/sites/site-rules';
import { offerToForgetSite } from './forgetting';

export async function exclude(typed: string): Promise<void> {
  await changeSettings((settings) => excludeSite(settings, typed));
  await offerToForgetSite(parseSite(typed));
}

export function allow(typed: string): Promise<void> {
  return changeSettings((settings) => allowSite(settings, typed));
}

export function treatAsChat(origin: string): Promise<void> {
  return changeSettings((settings) => ({ ...settings, chatOrigins: [...new Set(settings.chatOrigins).add(origin)] }));
}

export function treatAsPages(origin: string): Promise<void> {
  return changeSettings((settings) => ({
    ...settings,
    chatOrigins: settings.chatOrigins.filter((each) => each !== origin),
  }));
}

export function removeRule(site: string): Promise<void> {
  return changeSettings((settings) => resetSite(settings, site));
}

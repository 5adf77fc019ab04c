import { WebToolsError } from "../errors/index.ts";

// A bot check has next to no text, so a longer page is content whatever it talks about or embeds.
const MAX_TEXT_CHARS = 1500;

/** Elements and addresses that only an interstitial has. A captcha widget is not one: contact forms have those. */
const INTERSTITIAL =
  /\b(?:id|class)=["']?(?:challenge-(?:form|stage|running|error-text)|cf-browser-verification|cf-challenge-running|px-captcha|sec-if-cpt-container|anubis_challenge|ddg-captcha)\b|window\._cf_chl_opt|\bsrc=["']?[^"'\s>]{0,60}(?:captcha-delivery\.com\/[ci]\.js|captcha-delivery\.com\/(?:captcha|interstitial)|_Incapsula_Resource\?(?:SWUDNSAI|CWUDNSAI))|\baction=["']?[^"'\s>]{0,60}\/errors\/validateCaptcha|AwsWafIntegration\.(?:checkForceRefresh|getToken)|sucuri_cloudproxy_js/i;
const TITLE =
  /^(?:just a moment|one moment,? please|attention required|checking your browser|access to this page has been denied|pardon our interruption|are you (?:a )?(?:robot|human)|robot (?:check|or human)|(?:human|bot) (?:verification|check)|verif(?:y|ying) (?:that )?you(?: are|'re|’re) (?:a )?human|making sure you.re not a bot|ddos-guard|(?:vercel )?security check(?:point)?|client challenge|captcha|access denied|request (?:rejected|blocked))\W*(?:\|.*)?$/i;
const DEMAND =
  /\b(?:verify|verifying|confirm|prove|make sure|making sure|checking)\b.{0,20}\byou(?: are|'re|’re) (?:a human|human|not a (?:ro)?bot)|checking (?:your browser|if the site connection is secure)|enable (?:javascript|js) and (?:cookies|disable any ad blocker)|unusual traffic from your|press (?:&|and) hold|you have been blocked|incapsula incident id|think you were a bot|complete the security check|reference #\d+\.[\da-f]+\.\d+/i;
const WIDGET = /\b(?:g-recaptcha|h-captcha|cf-turnstile|captcha)/i;

/** Whether a page is a check for robots in place of the content. `text` is all that it shows. */
export function isBotChallenge(page: { html: string; title: string; text: string }): boolean {
  if (page.text.length > MAX_TEXT_CHARS) return false;
  const html = page.html.slice(0, 512 * 1024);
  const isBare = page.text.length < 400;
  const hasTitle = TITLE.test(page.title.trim());
  const demands = DEMAND.test(page.text);
  if (INTERSTITIAL.test(html) && (isBare || hasTitle || demands)) return true;
  if (hasTitle) return demands || WIDGET.test(html) || (isBare && !/denied|rejected/i.test(page.title));
  // A form with fields of its own uses the captcha to guard what is sent, not the page.
  return (
    demands &&
    isBare &&
    !/<textarea|type=["']?(?:email|password)/i.test(html.replace(/<textarea[^>]{0,200}captcha/gi, ""))
  );
}

export function challengeError(host: string, status?: number): WebToolsError {
  return new WebToolsError(
    "bot_challenge",
    `${host} answered with a bot check${status ? ` (HTTP ${status})` : ""} instead of the page, and blocks automated readers. Use another source, or ask the person to open it.`,
    { status },
  );
}

// biome-ignore-all lint/performance/useDomNodeTextContent: only displayed text counts
import type { Watcher } from "../../in-page/watcher.ts";

/** Answers a cookie consent dialog, refusing where that is offered. Says whether there was one. */
export function answerConsent(watcher: Watcher): boolean {
  // Whole labels only: "agree" is also part of "Disagree" and "User Agreement".
  const REJECT =
    /^(?:(?:i )?(?:reject|decline|refuse|deny|disagree|do not (?:accept|agree|consent))(?: all)?(?: (?:non essential|optional|additional))?(?: cookies)?(?: and close)?|(?:(?:accept|allow|use) )?(?:only )?(?:strictly )?(?:necessary|essential|required)(?: cookies)?(?: only)?|continue without (?:accepting|agreeing)|no thanks|(?:alles? )?ablehnen|nur (?:notwendige|erforderliche|essenzielle)(?: cookies)?(?: akzeptieren)?|(?:tout )?refuser(?: tout)?|continuer sans accepter|rechazar(?: tod[oa]s?)?|rifiuta(?: tutt[oi])?|(?:rejeitar|recusar)(?: tudo| todos)?|(?:alles )?(?:weigeren|afwijzen)|odrzuć(?: wszystk(?:o|ie))?|avvisa alla|afvis alle|отклонить(?: все)?|すべて拒否|全部拒绝)$/;
  const ACCEPT =
    /^(?:(?:yes )?(?:i )?(?:accept|agree|allow|consent)(?: all)?(?: cookies)?(?: and (?:close|continue|proceed))?|ok|okay|got it|i understand|(?:alles? )?(?:cookies )?(?:akzeptieren|zustimmen|annehmen)|einverstanden|(?:tout |j )?accepter?(?: tout| et fermer)?|aceptar(?: tod[oa]s?)?|accett[ao](?: tutt[oi])?|aceitar(?: tudo| todos)?|(?:alles )?accepteren|akkoord|(?:za)?akceptuj(?: wszystk(?:o|ie))?|godkänn alla|принять(?: все)?|すべて同意|全部接受)$/;
  const TOPIC =
    /cookie|your privacy|privacy (?:choices|preferences|settings)|personal data|tracking|gdpr|datenschutz|traceurs|ciastecz|куки|クッキー/i;
  const NAMED = /cookie|consent|gdpr|\bcmp|onetrust|didomi|usercentrics/i;
  const CONTROLS = 'button, [role="button"], input[type="button"], input[type="submit"], a';

  const parentOf = (element: Element): Element | undefined =>
    element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  function dialogAround(control: Element): Element | undefined {
    for (let box = parentOf(control); box; box = parentOf(box)) {
      const isBody = box === document.body;
      if (isBody && window === top) return undefined;
      if (box.matches("main, article") || box.querySelector('main, article, input[type="password"]')) return undefined;
      const floats =
        isBody || box.matches('dialog, [role$="dialog"]') || /fixed|sticky/.test(getComputedStyle(box).position);
      if (!floats && !NAMED.test(`${box.id} ${box.getAttribute("class")}`)) continue;
      const text = box.shadowRoot?.textContent ?? (box as HTMLElement).innerText ?? "";
      if (text.length < 10_000 && TOPIC.test(text)) return box;
    }
    return undefined;
  }

  const controls = watcher
    .queryAll(CONTROLS)
    .filter((control) => !/^(?!#|javascript:)./.test(control.getAttribute("href") ?? ""))
    .map((control) => {
      const text = control instanceof HTMLInputElement ? control.value : control.textContent || control.ariaLabel;
      const label = (text ?? "").slice(0, 300).toLowerCase().replace(/&/g, " and ");
      return { control, label: label.replace(/[^\p{L}]+/gu, " ").trim() };
    });
  for (const answer of [REJECT, ACCEPT]) {
    for (const { control, label } of controls) {
      const dialog =
        answer.test(label) && control.checkVisibility({ visibilityProperty: true }) && dialogAround(control);
      if (!dialog) continue;
      watcher.dismissed.add(dialog);
      (control as HTMLElement).click();
      return true;
    }
  }
  return false;
}

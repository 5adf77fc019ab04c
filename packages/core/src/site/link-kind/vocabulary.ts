// The words by which sites name links that are not pages to read. A line is a language or a family of them. Case,
// accents and the spaces within a term do not count.

/** Commands that change something. */
export const ACTIONS = `
  log out, sign out, log off, sign off, end session, delete, remove, destroy, erase, cancel, unsubscribe, opt out,
  revoke, deactivate, disable, disconnect, terminate, discard, purge, wipe, revert, rollback, undelete, unpublish,
  unfollow, unwatch, unlink, unblock, approve, reject, decline, upvote, downvote, withdraw, impersonate, move to trash,
  add to cart, add to basket, add to bag, add to wishlist, add to wish list, add to compare, add to favorites, buy now,
  empty cart, clear cart, empty basket, empty trash, clear all, close account, mark read, mark as, mark all, pay now,
  mark all read, mark all as read, mark as read, rm, regenerate, reboot, shut down, switch user,
  abmelden, abmeldung, ausloggen, löschen, entfernen, stornieren, kündigen, abbestellen, widerrufen, deaktivieren,
  austragen, verwerfen, genehmigen, ablehnen, leeren, in den warenkorb,
  déconnexion, déconnecter, supprimer, effacer, retirer, annuler, résilier, désabonner, désinscrire, désinscription,
  désabonnement, révoquer, désactiver, approuver, refuser, vider, ajouter au panier, fermer la session,
  cerrar sesión, salir, desconectar, eliminar, borrar, quitar, cancelar, anular, darse de baja, darme de baja, dar de baja,
  desuscribirse, revocar, desactivar, aprobar, rechazar, vaciar, añadir al carrito, agregar al carrito,
  sair, terminar sessão, encerrar sessão, excluir, apagar, remover, deletar, descadastrar, desativar, adicionar ao carrinho,
  esci, disconnetti, disconnettersi, elimina, cancella, rimuovi, annulla, disdici, disiscriviti, aggiungi al carrello,
  uitloggen, afmelden, verwijder, verwijderen, annuleer, annuleren, opzeggen, uitschrijven, in winkelwagen,
  logga ut, logg ut, log ud, radera, ta bort, slett, slet, fjern, avbryt, avboka, avsluta, avbestill, annuller, afmeld,
  kirjaudu ulos, poista, peruuta, kijelentkezés, törlés, lemondás, leiratkozás, deconectare, șterge, anulează, dezabonare,
  wyloguj, wylogowanie, usuń, anuluj, wypisz, zrezygnuj, do koszyka, odhlásit, odhlášení, smazat, odstranit, zrušit,
  выйти, выход, удалить, отменить, отписаться, отключить, очистить, в корзину, вийти, вихід, видалити, скасувати,
  vyhod, vyjti, udalit, otmenit, відписатися, αποσύνδεση, διαγραφή, ακύρωση,
  çıkış, oturumu kapat, sil, kaldır, iptal, abonelikten çık, sepete ekle,
  keluar, hapus, batalkan, berhenti berlangganan, đăng xuất, xóa, hủy,
  تسجيل الخروج, خروج, حذف, إزالة, إلغاء, لغو, התנתק, התנתקות, מחק, מחיקה, ביטול, लॉग आउट, हटाएं, रद्द करें,
  ออกจากระบบ, ยกเลิก, ลบ, 로그아웃, 삭제, 취소, 탈퇴, 해지, 수신 거부,
  ログアウト, サインアウト, 削除, キャンセル, 取り消, 解約, 退会, 解除, 配信停止, カートに入れる, カートに追加,
  退出, 登出, 注销, 註銷, 删除, 刪除, 移除, 取消, 退订, 退訂, 清空, 加入购物车`;

/** Commands that are also nouns, or the names of pages. */
export const POSSIBLE_ACTIONS = `
  del, drop, kill, trash, archive, close, leave, quit, exit, end, clear, empty, reset, restore, undo, publish, enable,
  activate, toggle, accept, confirm, complete, done, dismiss, hide, block, ban, lock, unlock, mute, flag, pin, star, like,
  vote, follow, watch, subscribe, join, send, resend, pay, refund, renew, reorder, start, stop, restart, retry, suspend,
  archivieren, schließen, beenden, verlassen, bestätigen, zurücksetzen, abonnieren, archiver, fermer, quitter, confirmer,
  valider, archivar, cerrar, confirmar, baja, archivia, chiudi, conferma`;

/** Forms, old revisions and other views of a page, or of the site's software. */
export const TOOLS = `
  edit, edit source, view source, show page source, revisions, old revisions, revision history, version history,
  page history, view history, edit history, previous versions, permanent link, what links here, backlinks, recent changes,
  related changes, page information, printable, printable version, random, random article, log in, sign in, log on, sign up,
  create account, log in or register, lost password, forgot password, forgotten password, password reset, reset password,
  write review, add review, leave review, new review, submit review, review product, be the first to review product,
  review add, reviews add, reviews new, review new,
  bearbeiten, quelltext anzeigen, versionsgeschichte, ältere versionen, letzte änderungen, links auf diese seite,
  zufällige seite, zufälliger artikel, einloggen, anmelden, registrieren, benutzerkonto erstellen, passwort vergessen,
  bewertung schreiben, bewertung abgeben,
  modifier, éditer, modifier le code, voir l'historique, anciennes révisions, modifications récentes, pages liées,
  au hasard, aléatoire, se connecter, s'identifier, s'inscrire, créer un compte, mot de passe oublié, donner votre avis,
  écrire un avis, laisser un avis,
  editar, ver historial, revisiones antiguas, cambios recientes, aleatoria, iniciar sesión, acceder, registrarse,
  crear una cuenta, escribir una reseña, escribir una opinión, ver histórico, iniciar sessão, criar uma conta,
  modifica, cronologia delle versioni, ultime modifiche, pagina a caso, una voce a caso, pagina casuale, accedi, registrati,
  scrivi una recensione, bewerken, geschiedenis weergeven, oude revisies, willekeurige pagina, inloggen, aanmelden,
  registreren, schrijf een review, redigera, rediger, visa historik, slumpartikel, logga in, logg inn, log ind, muokkaa,
  kirjaudu sisään, edytuj, wyświetl historię, losowa strona, losuj artykuł, zaloguj, zarejestruj, editovat, upravit,
  náhodná stránka, přihlásit, править, редактировать, история изменений, свежие правки, случайная статья,
  случайная страница, войти, оставить отзыв, написать отзыв, редагувати, увійти, düzenle, giriş yap, oturum aç, rastgele,
  sunting, đăng nhập, تعديل, تسجيل الدخول, 편집, 로그인, 회원 가입, 임의 문서, 編集, 履歴表示, 変更履歴, おまかせ表示,
  ログイン, レビューを書く, 编辑, 編輯, 查看历史, 随机条目, 随机页面, 登录, 登入`;

/** The same, for words that also name content, as in a town's "History". */
export const POSSIBLE_TOOLS = `
  history, revision, version, versions, diff, blame, annotate, raw, print, export, register, new, add, reply, share,
  versionen, verlauf, historie, anmeldung, historique, connexion, inscription, historial, histórico, entrar, cronologia,
  geschiedenis, historik, historia, история, вход, регистрация, geçmiş, 역사, 履歴, 历史, 歷史, 注册`;

/** The same, for words that count only where a command must stand, as in `?action=info`. */
export const TOOL_COMMANDS =
  "compare, log, info, source, backlink, recent, media, admin, create, quote, upload, resend pwd";

/** After a verb, these show that it is one, as in "Close my account". */
export const DETERMINERS = `
  my, your, this, these, all, mein, meine, meinen, diese, diesen, dieses, alle, mon, ma, mes, ce, cette, mi, mis, este, esta`;

/** Words that add nothing to a term, as in "Edit this page" and `UserLogin`. */
export const FILLERS = `
  a, an, the, this, my, your, me, do, wp, user, users, page, item, post, entry, account, form, now, here, section, view, show,
  diese, seite, eine, sich, jetzt, se, cette, la, esta, página, questa, deze, się, эту, страницу, 页面, 本页, する`;

/** Words that make a name a topic, as in "How to cancel" and "Cancel policy". */
export const TOPICS = `
  how, why, what is, when, about, help, guide, tutorial, faq, policy, terms, explained, tips, statement, method, function,
  wie, warum, hilfe, anleitung, comment faire, pourquoi, aide, cómo, ayuda, ajuda, come, guida, hoe, jak, как, почему,
  nasıl, 方法, 如何, 怎么, 政策, について, ポリシー, 방법, 안내`;

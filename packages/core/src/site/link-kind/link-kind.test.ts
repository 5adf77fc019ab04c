import { describe, expect, test } from "vitest";
import { judgeLink } from "./index.ts";

const judge = (isSignedIn, [path, text, attributes], setting) =>
  judgeLink({ url: `https://site.test${path}`, text, attributes }, { isSignedIn, ...setting });
const both = (link) => [judge(false, link), judge(true, link)];

test.each([
  ["/notes/7/delete", "Delete"],
  ["/Notes/Delete/7", ""],
  ["/cart.php?action=remove&id=3", "Remove"],
  ["/deleteitem.php?id=3", ""],
  ["/shop/?add-to-cart=12", "Brass lamp"],
  ["/orders/12/cancel?csrf_token=9f8e7d", "Cancel order"],
  ["/newsletter/unsubscribe?u=5", "Click here"],
  ["/index.php?title=Special:UserLogout", "Log out"],
  ["/wiki/Spezial:Abmelden", ""],
  ["/notizen/7/loeschen", ""],
  ["/заметки/7/удалить", ""],
  ["/n/7", "Go", { "data-method": "delete" }],
  ["/n/7", "Go", { "data-turbo-method": "post" }],
  ["/n/7", "Go", { "data-confirm": "Sure?" }],
  ["/n/7", "Go", { onclick: "return confirm('Sure?')" }],
  ["/n/7", "Go", { "hx-delete": "/n/7" }],
  ["/n/7?_wpnonce=9f8e7d", "Trash"],
])("%s (%s) is an action, with or without a login", (...link) => {
  expect(both(link)).toEqual(["action", "action"]);
});

test.each([
  ["/logout;jsessionid=A1", ""],
  ["/logout.html", "Log out"],
  ["/dologout", ""],
  ["/#/logout", ""],
  ["/index.php?route=account/logout", ""],
  ["/session/end", "Sign out"],
  ["/docs/7/delete", "Delete"],
  ["/notes/7/archive", "Archive"],
  ["/close.php?id=7", "Close ticket"],
  ["/x?sesskey=9f8e7d", "Go"],
  ["/x/7", "Go", { rel: "nofollow" }],
  ["/x/7", "", { class: "btn fa fa-trash-alt" }],
  ["/x/7", "×"],
  ["/x/7?key=9f8e7d6c5b4a39281706", "OK"],
  ["/teams/7/x", "Leave team"],
  ["/cart/clear", ""],
  ["/admin.php?del=4", ""],
  ["/x/7", "", { title: "Remove this note" }],
  ...[
    "Close my account",
    "Yes, I want to delete this note",
    "Abmelden",
    "Konto endgültig löschen",
    "Se déconnecter",
    "Cerrar sesión",
    "Excluir conta",
    "Wyloguj się",
    "Отменить заказ",
    "Çıkış Yap",
    "ログアウト",
    "この投稿を削除する",
    "退出登录",
    "주문 취소",
    "تسجيل الخروج",
    "Unsubscribe from all of these emails",
  ].map((label) => ["/x/7", label]),
])("%s (%s) is an action with a login", (...link) => {
  expect(both(link)).toEqual([undefined, "action"]);
});

test.each([
  ["/doku.php?id=tides&do=edit", "Edit this page"],
  ["/doku.php?id=tides&do=revisions", ""],
  ["/doku.php?id=tides&rev=1700000000", "2023/11/14"],
  ["/doku.php?id=tides&do=export_raw", ""],
  ["/index.php?title=Tides&action=history", "History"],
  ["/index.php?title=Tides&oldid=41", "10:02, 3 May"],
  ["/wiki/Special:LongPages", "Long pages"],
  ["/wiki/Special:Random", ""],
  ["/wiki/Spécial:Page_au_hasard", ""],
  ["/wiki/Special:WhatLinksHere/Tides", ""],
  ["/books/sea/page/tides/revisions/3", ""],
  ["/wiki/Tides/_history", ""],
  ["/node/5/edit", "Edit"],
  ["/pages/5/history", "History"],
  ["/docs/tides/edit", "Edit this page"],
  ["/accounts/login/?next=/", "Account"],
  ["/wp-login.php", ""],
  ["/catalogue/lamp_5/reviews/add/", ""],
  ["/p/lamp/r", "Write a review"],
  ["/tides/revision/12", "3 May"],
  ["/my-account/", "Login / Register"],
  ["/x/7", "Zufällige Seite"],
  ["/x/7", "ログイン"],
])("%s (%s) is not content", (...link) => {
  expect(both(link)).toEqual(["not_content", "not_content"]);
});

test.each([
  ["/notes/7", "Note 7"],
  ["/about/history", "History"],
  ["/account/orders", "Order history"],
  ["/wiki/History", "History"],
  ["/wiki/Category:History", "History"],
  ["/wiki/Special:AllPages", "All pages"],
  ["/index.php?title=Special:Search&search=delete", ""],
  ["/doku.php?id=tides&do=index", "Sitemap"],
  ["/archive", "Archive"],
  ["/2024/archive", "Archive"],
  ["/products/7/info", "Info"],
  ["/docs/api/delete-user", "Delete user"],
  ["/hr/leave", "Leave"],
  ["/watch?v=123", "Tides"],
  ["/logout-help", "Help"],
  ["/cancellation-policy", "Cancellation policy"],
  ["/x/7", "キャンセルポリシー"],
  ["/how-to-delete-a-note", "How to delete a note"],
  ["/help/cancel-an-order", "Cancel an order"],
  ["/help/articles/123", "Delete your account"],
  ["/docs/15/sql-delete.html", "DELETE"],
  ["/3/library/random.html", "random"],
  ["/docs/cli/login", "login"],
  ["/catalogue/lamp_5/reviews/", "All reviews"],
  ["/list?page=2&pageToken=abcdef", "2", { rel: "nofollow" }],
  ["/files/cancel.pdf?token=abcdef", "The form"],
  ["/imprint", "Imprint", { rel: "nofollow" }],
  ["/remove-the-axis-labels-of-a-plot-in-r", "Remove the axis labels of a plot"],
  ["/n/7", "Open", { "data-method": "get" }],
])("%s (%s) is a page", (...link) => {
  expect(both(link)).toEqual([undefined, undefined]);
});

describe("the setting", () => {
  test("a history is a page's revisions when it stands beside that page's edit form", () => {
    const siblings = ["/p/tides/edit", "/login"].map((path) => ({ url: `https://site.test${path}` }));
    expect(judge(false, ["/p/tides/history", "History"], { siblings })).toBe("not_content");
    expect(judge(false, ["/history", "History"], { siblings })).toBeUndefined();
  });

  test("what the caller's own address has does not count", () => {
    const start = new URL("https://site.test/edit/?token=abcdef");
    expect(judge(true, ["/edit/tides?token=abcdef", "Tides"], { start })).toBeUndefined();
    expect(judge(true, ["/edit/delete", ""], { start })).toBe("action");
  });
});

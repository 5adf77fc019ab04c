import { describe, expect, test } from "vitest";
import { extract } from "../../index.ts";
import { PARAGRAPHS, PROSE, repeat, SURROUNDINGS, sitePage } from "../../testing/pages.ts";

const POSTS = [
  { author: "wren", score: "5", text: `How do I get there? ${PROSE[0]}` },
  { author: "teal", score: "88", text: PROSE[1], isAccepted: true },
  { author: "coot", score: "-3", text: "Just swim." },
  { author: "gull", score: "1.2k", text: PROSE[2] },
];
const headingsOf = (markdown) => markdown.match(/(?<=### ).*/g) ?? [];

describe.each(SURROUNDINGS)("on %s", (_, after) => {
  const read = (main, path = "page") =>
    extract(sitePage(`<h1>Visiting</h1>${main}`, { after }), { url: `https://example.com/${path}` }).markdown;

  test.each([
    [
      "microdata",
      ({ author, score, text, isAccepted }) =>
        `<div class="a" itemprop="${isAccepted ? "acceptedAnswer" : "suggestedAnswer"}"><meta itemprop="upvoteCount" content="${score}"><div itemprop="text"><p>${text}</p></div><div itemprop="author"><span itemprop="name">${author}</span></div></div>`,
    ],
    [
      "a byline above",
      ({ author, score, text, isAccepted }) =>
        `<article><header><a href="/u/${author}">${author}</a> <span>${score} points</span> ${isAccepted ? "<span>✓ Best answer</span>" : ""}</header><div><p>${text}</p></div><footer><button>Reply</button></footer></article>`,
    ],
    [
      "arrows, a hidden tick, an editor and a reputation",
      ({ author, score, text, isAccepted }) =>
        `<div class="row"><div class="l"><button aria-label="Upvote"></button><b>${score}</b><button aria-label="Downvote"></button><div class="accepted-tick ${isAccepted ? "" : "d-none"}"></div></div><div class="r"><div><p>${text}</p></div><div><div>edited today</div><div><a href="/users/9">tern</a></div></div><div class="user-card"><a href="/users/1">${author}</a> <span class="reputation-score">9,120</span></div></div></div>`,
    ],
    [
      "signs and plain words",
      ({ author, score, text, isAccepted }) =>
        `<section class="r"><div><a href="/up">▲</a><span>${score}</span><a href="/down">▼</a>${isAccepted ? '<span title="The asker accepted this answer">✓</span>' : ""}</div><div><p>${text}</p></div><p>answered by ${author} on Monday</p></section>`,
    ],
    [
      "attributes",
      ({ author, score, text, isAccepted }) =>
        `<div class="reply ${isAccepted ? "reply--accepted" : "not-accepted"}" data-author="${author}" data-score="${score}"><p>${text}</p><div class="tools"><a href="/r">Report</a></div></div>`,
    ],
    [
      "a line above, without a box around the post,",
      ({ author, score, text, isAccepted }) =>
        `<div class="head"><span class="nick">${author}</span> <span class="votes">${score}</span> ${isAccepted ? '<img alt="Accepted answer" src="/t.png">' : ""}</div><div class="words">${text}</div>`,
      "forum/7",
    ],
  ])("heads each post with what %s says of it", (_, post, path = "page") => {
    const markdown = read(`<div>${POSTS.map(post).join("")}</div>`, path);
    expect(headingsOf(markdown)).toEqual([
      "wren (score 5)",
      "teal (score 88, accepted answer)",
      "coot (score -3)",
      "gull (score 1.2k)",
    ]);
    const sections = markdown.split("### ").slice(1);
    for (const [i, { text }] of POSTS.entries()) expect(sections[i]).toContain(text);
  });

  test("tells a comment from an answer, and a quoted name from the author", () => {
    const comment = `<div class="comment"><div><p>That changed last spring, when the quay was closed.</p></div><div><a href="/u/tern">tern</a></div></div>`;
    const post = ({ author, score, text }, i) =>
      `<div class="answer"><div class="vote-count">${score}</div><div class="cell"><blockquote><a href="/u/auk">auk</a> said it was far.</blockquote><p>${text}</p><div><a href="/u/${author}">${author}</a></div></div>${i === 1 ? comment : ""}</div>`;
    const markdown = read(POSTS.map(post).join(""));
    expect(headingsOf(markdown).map((heading) => heading.split(" ")[0])).toEqual([
      "wren",
      "teal",
      "tern",
      "coot",
      "gull",
    ]);
    expect(markdown).toContain("### teal (score 88)");
    expect(markdown).toContain("#### tern (comment)\n\nThat changed last spring");
  });

  test("heads a post with its dated line when no markup names the author", () => {
    const post = ({ author, text }, i) =>
      `<div class="c1"><div class="c2"><b>${author}</b> <span>${i + 2} days ago</span></div><div class="c3">${text}</div></div>`;
    const headings = headingsOf(read(POSTS.map(post).join(""), "forum/7"));
    expect(headings).toEqual(["wren 2 days ago", "teal 3 days ago", "coot 4 days ago", "gull 5 days ago"]);
  });

  test("does not let an unsigned post pass for part of the one before, nor take a hidden name", () => {
    const post = ({ author, text }, i) =>
      `<div class="message"><div><a class="${i === 1 ? "sr-only" : ""}" href="/u/${author}">${author}</a> wrote</div><p>${text}</p></div>`;
    expect(headingsOf(read(POSTS.map(post).join("")))).toEqual(["wren", "Another post", "coot", "gull"]);
  });

  test("gives no score where a post shows two", () => {
    const post = ({ author, text }) =>
      `<div class="message"><div><a href="/u/${author}">${author}</a> <span class="score a">4</span> <span class="score b">5</span></div><p>${text}</p></div>`;
    expect(headingsOf(read(POSTS.map(post).join("")))).toEqual(["wren", "teal", "coot", "gull"]);
  });

  test("does not take an article or a list of articles for a thread", () => {
    const byline = (name) => `<div><a class="author" href="/author/${name}">${name}</a></div>`;
    const teaser = (i) =>
      `<div class="entry"><h2><a href="/${i}">Another story about boats, number ${i}</a></h2>${byline("wren")}<p>${PROSE[i % 3]}</p></div>`;
    expect(
      headingsOf(
        read(
          `<div class="top">${byline("wren")}${PARAGRAPHS}</div><div class="end">${byline("wren")}<p>Wren writes about the sea.</p></div>`,
        ),
      ),
    ).toEqual([]);
    expect(headingsOf(read(repeat(6, teaser)))).toEqual([]);
  });
});

test("does not give the first reply the score of a post that has no text", () => {
  const reply = ({ author, text }) =>
    `<div class="comment"><div><a href="/user/${author}">${author}</a></div><div><p>${text}</p></div></div>`;
  const opening = '<div><span class="score">57 points</span> by <a href="/user/wren">wren</a></div>';
  const { markdown } = extract(sitePage(`<h1>Visiting</h1>${opening}<div>${POSTS.slice(1).map(reply).join("")}</div>`));
  expect(headingsOf(markdown)).toEqual(["teal", "coot", "gull"]);
});

test("heads a reply that is a custom element inside the one that it answers", () => {
  const reply = ({ author, score, text }, inner = "") =>
    `<forum-comment author="${author}" score="${score}"><div><p>${text}</p></div>${inner}</forum-comment>`;
  const html = sitePage(`<h1>Visiting</h1>${reply(POSTS[0], reply({ ...POSTS[1], score: "–6" }))}${reply(POSTS[3])}`);
  const { markdown } = extract(html, { url: "https://example.com/forum/7" });
  expect(headingsOf(markdown)).toEqual(["wren (score 5)", "teal (reply to wren, score –6)", "gull (score 1.2k)"]);
});

test("puts a post's heading before the box with its author's profile", () => {
  const post = ({ author, text }, i) => {
    const name = `<a href="/member?u=${i}" class="username">${author}</a>`;
    const profile = `<dl class="postprofile"><dt>${name}</dt><dd><b>Posts:</b> 41${i}</dd></dl>`;
    return `<div class="post">${profile}<div class="postbody"><p class="author">by ${name}</p><div class="content">${text}</div></div></div>`;
  };
  const html = `<h2>Visiting</h2><div>${POSTS.map(post).join("")}</div>`;
  const { markdown } = extract(html, { url: "https://example.com/forum/7" });
  const counts = markdown.split("### ").map((section) => section.match(/41\d/g));
  expect(counts).toEqual([null, ["410"], ["411"], ["412"], ["413"]]);
});

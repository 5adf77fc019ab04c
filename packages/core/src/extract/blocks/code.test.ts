import { expect, test } from "vitest";
import { htmlToMarkdown } from "../testing/pages.ts";

test.each([
  [
    "a class on code",
    `<pre><code class="hljs language-js">\nif (a)\n  b(<span class="hljs-number">1</span>);\n</code></pre>`,
  ],
  ["CRLF and non-breaking spaces", `<PRE lang="js">\r\nif (a)\r\n&nbsp;&nbsp;b(1);\r\n</PRE>`],
  [
    "Sphinx",
    `<div class="highlight-js notranslate"><div class="highlight"><pre><span class="linenos">1</span>if (a)\n<span class="linenos">2</span>  b(1);</pre></div></div>`,
  ],
  [
    "Rouge",
    `<div class="language-js"><pre><code><table class="rouge-table"><tr><td class="rouge-gutter gl"><pre class="lineno">1\n2\n</pre></td><td class="rouge-code"><pre>if (a)\n  b(1);\n</pre></td></tr></table></code></pre></div>`,
  ],
  [
    "Chroma in a table",
    `<table class="lntable"><tr><td class="lntd"><pre><span class="lnt">1\n</span><span class="lnt">2\n</span></pre></td><td class="lntd"><pre><code data-lang="js">if (a)\n  b(1);</code></pre></td></tr></table>`,
  ],
  [
    "Chroma in lines",
    `<pre><code data-lang="js"><span class="line"><span class="ln">1</span><span class="cl">if (a)\n</span></span><span class="line"><span class="ln">2</span><span class="cl">  b(1);\n</span></span></code></pre>`,
  ],
  [
    "inline styles",
    `<pre class="lang-js"><span style="user-select:none">1</span>if (a)\n<span style="user-select:none">2</span>  b(1);</pre>`,
  ],
  [
    "Prism",
    `<pre class="line-numbers language-js"><code>if (a)\n  b(<span class="token number">1</span>);<span class="line-numbers-rows"><span></span></span></code></pre>`,
  ],
  [
    "Shiki",
    `<pre data-language="js"><code><span class="line">if (a)</span>\n<span class="line">  b(1);</span></code></pre>`,
  ],
  [
    "minified Shiki",
    `<pre data-language="js"><code><span class="line">if (a)</span><span class="line">  b(1);</span></code></pre>`,
  ],
  [
    "lines marked by an attribute",
    `<pre data-language="js"><code><span data-line>if (a)</span><span data-line>  b(1);</span></code></pre>`,
  ],
  [
    "CodeMirror",
    `<div class="cm-gutters"><div>1</div><div>2</div></div><div class="cm-content" data-language="js"><div>if (a)</div><div>  b(1);</div></div>`,
  ],
  [
    "Docusaurus",
    `<pre class="prism-code language-js"><code><span class="token-line">if (a)<br></span><span class="token-line">  b(1);<br></span></code></pre><button aria-label="Copy">Copy</button>`,
  ],
  [
    "a row for each line",
    `<table class="highlight" data-lang="js">\n<tr>\n<td class="blob-num" data-line-number="1"></td>\n<td class="blob-code">if (a)</td>\n</tr>\n<tr><td class="blob-num"></td><td class="blob-code">  b(1);</td></tr></table>`,
  ],
  [
    "SyntaxHighlighter",
    `<div class="syntaxhighlighter lang-js"><table><tr><td class="gutter"><div class="line number1">1</div><div class="line number2">2</div></td><td class="code"><div class="line number1"><code>if (a)</code></div><div class="line number2"><code>&nbsp;&nbsp;</code><code>b(1);</code></div></td></tr></table></div>`,
  ],
  [
    "CodeMirror",
    `<div class="cm-content" data-language="js"><div class="cm-line">if (a)</div><div class="cm-line">  b(1);</div></div>`,
  ],
  [
    "a header with a label and a button",
    `<div><div><span>js</span><button>Copy code</button></div><pre><code class="language-js">if (a)\n  b(1);</code></pre></div>`,
  ],
  [
    "a button inside",
    `<pre class="brush: js"><button>Copy</button><span class="copy-btn">Copied!</span>if (a)<br>  b(1);</pre>`,
  ],
  ["code without pre", `<div><code class="language-js">if (a)\n  b(1);</code></div>`],
  [
    "a gutter beside the block",
    `<div class="language-js"><pre>if (a)\n  b(1);</pre><div class="line-numbers-wrapper"><span>1</span><br><span>2</span></div></div>`,
  ],
  [
    "a gutter that is a block",
    `<div class="language-js"><pre class="gutter">1\n2</pre><pre>if (a)\n  b(1);</pre></div>`,
  ],
])("reads code from %s", (_, html) => {
  expect(htmlToMarkdown(html)).toBe("```js\nif (a)\n  b(1);\n```");
});

test("keeps blank lines, tabs and fences", () => {
  expect(htmlToMarkdown("<pre><div>```</div><div></div><div>\ta</div></pre>")).toBe("````\n```\n\n\ta\n````");
});

test.each([
  [
    "roles",
    `<ul role=tablist><li role=tab>npm<li role=tab>pip</ul><div><div role=tabpanel><pre>a</pre></div><div role=tabpanel hidden><pre>b</pre></div></div>`,
  ],
  [
    "aria-controls",
    `<div role=tablist><button aria-controls=x>npm</button><button aria-controls=y>pip</button></div><pre id=x>a</pre><pre id=y style="display:none">b</pre>`,
  ],
  [
    "radio buttons",
    `<div class=tabbed-set><input type=radio><div class=tabbed-labels><label>npm</label><label>pip</label></div><div class=tabbed-content><div><pre>a</pre></div><div class=hidden><pre>b</pre></div></div></div>`,
  ],
])("names every tab of a block made with %s", (_, html) => {
  expect(htmlToMarkdown(html)).toBe("**npm**\n\n```\na\n```\n\n**pip**\n\n```\nb\n```");
});

export const HELP = `Read the web as an agent would.

Usage
  webtools fetch <url>...       Read pages, PDFs, feeds or data files
  webtools extract <file|->     The same for a file, or for standard input
  webtools map <url>            List a site's pages; with --query, the best first
  webtools crawl <url>...       Read a whole site into files
  webtools index <url>...       Add a site to the index, or refresh it
  webtools search <words>       Search the web
  webtools browser <action>     Click and type in a browser that stays open between commands
  webtools doctor               Check Node, the browser, the proxy and the search providers

Reading (fetch, extract)
  -q, --query <question>        The passages that match it best
  -a, --alternatives <words>    Another wording of it, as the site would put it (may be repeated)
      --view <view>             main (default), full, outline, links, summary, data or source
      --offset <n>              Read on from an offset that a result gave
      --no-links                Link text without addresses
      --raw                     The content alone and uncut, without the lines meant for a model
      --csv                     The tables as CSV; --table <n> prints only the nth
      --follow                  fetch: look for the answer on the site's other pages too
      --render <when>           fetch: use a browser auto (default), always or never
  -H, --header <name: value>    fetch: send this to the sites that were named, and no others (may be repeated)
      --url <url>               extract: where the content came from, for its links
      --type <media type>       extract: its type and charset, if they cannot be told
      --include <selector>      Keep only these elements (may be repeated)
      --exclude <selector>      Leave these elements out (may be repeated)

Crawling (crawl, index)
  -o, --out <folder>            crawl: where to write; run it again to resume or refresh. Default: standard output
      --format <format>         crawl: markdown (files; the default with --out), pages or chunks (JSON Lines)
      --max-pages <n>           Stop after this many (default 10000)
      --max-depth <n>           Follow at most this many links from the start
      --include <path>          Only paths such as /docs or "/blog/*" (may be repeated)
      --exclude <path>          Not these paths (may be repeated)
      --concurrency <n>         Pages at a time (default 4)
      --delay <seconds>         The least time between requests to a host
      --max-chars <n>           The length of a chunk (default 1500)
      --show-skipped            List every link that is not followed, with the reason
      --ignore-robots           Do not obey robots.txt (also for map and --follow)

The index (needs @webtools/sqlite; --follow and map use it, as does search --provider index)
      --list                    The indexed sites
      --changes [<url>]         The pages that last changed
      --diff <url>              How one of them did
      --remove <url>            Remove a site
      --index <file>            Any command: the index to use. Default: one in your data folder

Searching
      --limit <n>               How many results
      --site <host>             Only this site
      --recency <period>        day, week, month or year
      --read                    Read the top results and give their best passages
      --provider <name>         Use this provider (may be repeated)

Browsing (webtools browser <action> [url or target] [text]; a target is a ref such as e4, or a selector)
  open <url>   click, double_click, right_click, hover, check, uncheck <target>   drag <target> <to>
  type [target] <text>   fill <target> <text>...   select <target> <option>...   select_text <target> [text]
  press [target] <key>   scroll [target] [direction]   wait, wait_gone <text>   accept [text]   dismiss
  snapshot   read   logs   back   forward   reload   tabs [id or url]   close [tab id]
  If --options allows: screenshot [target]   evaluate <script>   upload <target> <file>...   download <target or url>
      --session <name>          A browser of its own (default: $WEBTOOLS_SESSION, or "default")
      --submit                  Press Enter after type or fill
  -q, --query <words>           Show only what matches; --offset and --view are as for reading
  -o, --out <file>              Where to save a screenshot

Everywhere
      --max-chars <n>           The longest output (default 16000)
      --allow-private           Allow loopback and private addresses
      --timeout <seconds>       The deadline (default 30)
      --no-browser              Never launch a browser
      --embedder local          Rank by meaning too (needs @webtools/local)
      --reranker local          Reorder the best passages (needs @webtools/local)
      --options <json|file>     Any option of createWebTools (default: $WEBTOOLS_OPTIONS)
      --json                    Print the whole result as JSON
  -h, --help                    This text
  -v, --version

Exit codes
  0 done   1 other failure   2 bad arguments or options   3 refused by policy
  4 the site or search engine did not deliver   5 the content cannot be read   130 interrupted`;

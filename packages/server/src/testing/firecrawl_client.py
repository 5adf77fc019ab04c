"""Calls a server with Firecrawl's Python SDK, and prints what it got. See firecrawl.python.test.ts."""

import json
import sys

from firecrawl import Firecrawl
from firecrawl.v2.types import ScrapeOptions

server, site = sys.argv[1:]
client = Firecrawl(api_url=server, api_key="secret")
# With any option set, the SDK sends its defaults for all the others.
options = ScrapeOptions(formats=["markdown"])


def titles(job):
    return [job.status, *sorted(document.metadata.title or "" for document in job.data)]


def refusal(call):
    try:
        call()
    except Exception as error:
        return [type(error).__name__, str(error)]


started = client.start_crawl(site)
crawl = client.crawl(site, scrape_options=options, poll_interval=1)
while client.get_crawl_status(started.id).status == "scraping":
    pass
errors = client.get_crawl_errors(started.id)
hanging = client.start_crawl(f"{site}/silent")
batch = client.start_batch_scrape([f"{site}/silent"])
results = {
    "scrape": client.scrape(f"{site}/docs/tides", formats=["markdown", "links"]).model_dump(),
    "missing": client.scrape(f"{site}/gone").metadata.status_code,
    "search": [result.title for result in client.search("tides").web],
    "searchAndScrape": client.search("tides", limit=1, scrape_options=options).web[0].markdown,
    "map": [link.url for link in client.map(site).links],
    "crawl": titles(crawl),
    "errors": [[error.url for error in errors.errors], errors.robots_blocked],
    "batch": titles(client.batch_scrape([f"{site}/docs/tides", f"{site}/blog/one"], poll_interval=1)),
    "cancel": [client.cancel_crawl(hanging.id), client.get_crawl_status(hanging.id).status],
    "cancelBatch": client.cancel_batch_scrape(batch.id),
    "credits": client.get_credit_usage().remaining_credits > 0,
    "actions": refusal(lambda: client.scrape(site, actions=[{"type": "click", "selector": "a"}])),
    "wrongKey": refusal(lambda: Firecrawl(api_url=server, api_key="other").scrape(site)),
}
print(json.dumps(results))

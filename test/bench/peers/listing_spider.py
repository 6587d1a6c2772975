"""Scrapy at its fastest: no cookies, robots.txt, log or item pipeline, and every host in flight at once."""

import json
import os
import sys

import scrapy

TARGETS = json.loads(os.environ["BENCH_TARGETS"])


class ListingSpider(scrapy.Spider):
    name = "listing"
    custom_settings = {
        "CONCURRENT_REQUESTS": len(TARGETS),
        "DOWNLOAD_DELAY": 0,
        "COOKIES_ENABLED": False,
        "ROBOTSTXT_OBEY": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "ERROR",
    }

    def start_requests(self):
        return [scrapy.Request(target["url"], cb_kwargs=target["selectors"]) for target in TARGETS]

    # Scrapy 2.13 and later ask here; Debian's release asks above.
    async def start(self):
        for request in self.start_requests():
            yield request

    def parse(self, response, row, next, fields):
        for found in response.css(row):
            record = {name: "".join(found.css(f"{css} ::text").getall()).strip() for name, css in fields.items()}
            record["url"] = response.urljoin(found.css("a::attr(href)").get())
            sys.stdout.write(json.dumps(record) + "\n")
        href = response.css(f"{next}::attr(href)").get()
        if href:
            yield response.follow(href, cb_kwargs=response.cb_kwargs)

"""Reads the logic player."""

from playwright.sync_api import expect


def square(page, pair):
    return page.locator(f'.scroller td[aria-label^="{pair}:"]')


def expect_shown(page, pair, shown):
    expect(square(page, pair)).to_have_attribute("aria-label", f"{pair}: {shown}")


def item(page, name):
    return page.locator(".item", has_text=name)

"""What a person does on a page."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.locator(".says")).to_contain_text(text)


def guess(page, word, reply):
    page.locator("[name=guess]").fill(word)
    page.keyboard.press("Enter")
    says(page, reply)


def middle(page, selector, nth):
    box = page.locator(selector).nth(nth).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, points, by_touch):
    if by_touch:
        screen = page.context.new_cdp_session(page)
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
        for kind, point in zip(kinds, points, strict=True):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return
    page.mouse.move(**points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(**point, steps=5)
    page.mouse.up()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)

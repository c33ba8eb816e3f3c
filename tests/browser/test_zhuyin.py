"""Zhuyin on a real page. The readings themselves are tested in tests/page/zhuyin.test.js."""

from happytable.server.static import WEB
from tests.support.laid import SHORT_NAMES, TOKEN
from tests.support.tour.visitor import Visitor

# Each character that is shown without a reading, apart from those in a drop-down list.
BARE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), bare = [];
  while (texts.nextNode())
    if (!texts.currentNode.parentElement.closest("zhuyin-pair, option, .unseen, noscript, [hidden]"))
      bare.push(...texts.currentNode.data.match(/\\p{Script=Han}/gu) ?? []);
  return bare.join("");
}"""
# Each character whose reading is not just to its right, and each comma or full stop that starts a line.
MISPLACED = """() => [...document.querySelectorAll("zhuyin-pair")].flatMap((pair) => {
  const boxOf = (node, length) => {
    const range = new Range();
    range.setStart(node, 0);
    range.setEnd(node, length);
    return range.getBoundingClientRect();
  };
  const [character, next] = [boxOf(pair.firstChild, 1), pair.nextSibling];
  const column = getComputedStyle(pair.lastChild, "::before");
  const start = pair.getBoundingClientRect().left + parseFloat(column.left);
  if (pair.getClientRects().length > 1 || Math.abs(start - character.right) > 2) return pair.textContent;
  return /^[，。！？]/.test(next?.data) && boxOf(next, 1).left < character.left ? next.data : [];
})"""


def with_zhuyin(someone):
    someone.context.add_init_script("localStorage['happytable.zhuyin'] ??= 'true'")
    return someone


def test_the_switch_annotates_the_page_and_only_then_loads_its_files(person, served):
    me, files = person(language="zh-TW"), []
    me.page.on("request", lambda request: files.append(request.url))
    me.page.goto(served.url)
    me.tap("display.title")
    files.clear()
    me.page.get_by_role("switch", name=me.text("display.zhuyin")).tap()
    me.sees(".home zhuyin-pair")
    assert sum(url.endswith(".js") for url in files) == 1
    assert (me.page.evaluate(BARE), me.page.evaluate(MISPLACED)) == ("", [])

    me.tap("home.more")
    me.page.get_by_role("button", name="English").tap()
    me.sees_no("zhuyin-text")
    me.page.locator(".more").tap()
    me.page.get_by_role("button", name="繁體中文").tap()
    me.sees(".home zhuyin-pair")
    me.tap("display.title")
    me.page.get_by_role("switch", name=me.text("display.zhuyin")).tap()
    me.sees_no("zhuyin-text, .zhuyin")


def test_copying_and_screen_readers_get_only_the_characters(person, served):
    me = with_zhuyin(person(language="zh-TW"))
    me.page.goto(served.url)
    me.sees(".home zhuyin-pair")
    copied = me.page.locator(".home h1").evaluate(
        "(title) => (getSelection().selectAllChildren(title), getSelection().toString())"
    )
    tree = me.context.new_cdp_session(me.page).send("Accessibility.getFullAXTree")["nodes"]
    names = [node["name"]["value"] for node in tree if "name" in node]
    assert copied == me.text("app.name")
    assert me.text("home.play") in names
    assert [name for name in names if any("ㄅ" <= letter <= "ㄩ" for letter in name)] == []


def test_a_lesson_and_a_toast_have_it_too(person, served):
    me = with_zhuyin(person(language="zh-TW", token=TOKEN))
    for game in ("turkey", "market"):
        for _ in Visitor(me, served, 3, SHORT_NAMES).lesson(game):
            assert (me.page.evaluate(BARE), me.page.evaluate(MISPLACED)) == ("", [])
    me.page.goto(f"{served.url}#key=broken")
    me.sees("#toast zhuyin-pair")


def test_a_typed_name_is_given_no_reading(person, served):
    me = with_zhuyin(person(language="zh-TW"))
    me.open_table(served.url, "turkey")
    me.sit("家和")
    assert set(me.page.evaluate(BARE)) == set("家和")


def test_the_page_still_opens_if_the_dictionary_does_not_come(person, served):
    me = with_zhuyin(person(language="zh-TW"))
    (dictionary,) = (file.name for file in WEB.glob("*.js") if "zhuyin-reading" in file.read_text("utf-8"))
    me.page.route(f"**/{dictionary}", lambda route: route.abort())
    me.page.goto(served.url)
    me.sees(".home")
    me.sees_no("zhuyin-text")
    me.errors.clear()

"""The page's files as they are sent."""

from happytable.server.static import WEB, trimmed


def test_only_indentation_and_comments_with_their_own_lines_go_and_every_line_keeps_its_number():
    source = b"""// A file.
/**
 * A type.
 */
const url = "http://host"; // Beside code.
  /** @type {Way} */ (way).go(); /* Both. */
  /* Alone. */\r
"""
    kept = b'const url = "http://host"; // Beside code.\n/** @type {Way} */ (way).go(); /* Both. */'
    assert trimmed(source) == b"\n\n\n\n" + kept + b"\n\n"


def test_no_line_of_a_template_string_is_changed():
    blanked = 0
    for file in WEB.rglob("*.js"):
        source, backticks = file.read_bytes(), 0
        for line, sent in zip(source.split(b"\n"), trimmed(source).split(b"\n"), strict=True):
            blanked += line != sent
            assert line == sent or backticks % 2 == 0, (file, line)
            backticks += sent.count(b"`")
    assert blanked > 1000

"""Names as pupils' devices are given them, since anyone who has the class's code can take a number."""

from unicodedata import east_asian_width


def masked(name: str) -> str:
    """As Taiwanese schools post them, 王○明 and 林○. A name in other letters becomes its initials."""
    if wide := [letter for letter in name if letter.isalpha() and east_asian_width(letter) == "W"]:
        last = wide[-1] if len(wide) > 2 else ""
        return wide[0].ljust(len(wide) - len(last), "○") + last
    initials = (next(filter(str.isalpha, word), "") for word in name.split()[:2])
    return " ".join(f"{letter}." for letter in initials if letter)

"""What a new table code must not spell. Children read codes aloud, and see them on the classroom's screen.

The words are written in the letters that a code can have. X stands where people star out a vowel.
"""

import re

_SLURS = """
    KKK ARYAN HH FAG FGT PHAG GAY DYK TRANY TRNY NGR NGA NGG NEGR NEGA NEGG NYG NXG JAP JEW YYD KYK CHNK
    CHYNK PAKY DARKY KAFR GYP APE TARD RTRD FATTY FATY
"""
_OBSCENITIES = """
    FK FAK FEK FYK FXK PHK PHAK PHXK MF WTF KNT KXNT TWAT TWT DKK DXK KXK KAK KAWK PRK PRYK PEKR WANK WNK
    JERK FAP KRAP FART PEE TYT TEAT XXX PRN PXRN HRNY HENT EREKT HYMEN NAKED NKD WHR WHXR RAPE RAPD RAYP PAED
    PEDX DAMN DMN METH KRAK HATE DEAD DEATH
"""
_TAIWANESE = """
    GAN KAN GNN KNN GY JY KP KNM TMD NMD TND WTM MMP TAMA MADE MADA JJ DFJ HWANA FANA 3P 4P 44 74
"""
"""Mandarin and Hokkien as they are typed, such as 幹, 機掰, 靠北, 他媽的 and 番仔. 4 is 死, and 74 去死."""
_PARTIES = "KMT DPP TPP"

_LOOKS_LIKE = {"A": "A4", "E": "E3", "T": "T7", "G": "9", "P": "P9", "K": "KC", "C": "CK"}


def _pattern(word: str) -> str:
    """A letter may be drawn out, as in FAAAP."""
    return "".join(f"[{_LOOKS_LIKE.get(letter, letter)}]+" for letter in word)


_OFFENSIVE = re.compile("|".join(map(_pattern, f"{_SLURS} {_OBSCENITIES} {_TAIWANESE} {_PARTIES}".split())))


def is_offensive(code: str) -> bool:
    return _OFFENSIVE.search(code) is not None

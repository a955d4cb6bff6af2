"""Keep a user's text as text in Markdown and in @wiki markup."""

import re

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#$]|^[-+=:]|(?<=^\d)[.)](?!\d)|(?<=\d\d)[.)](?!\S)")
# Signs that act anywhere, that act at the start of a line, and cell formats such as `CENTER:`.
_ATWIKI = re.compile(r"""[&|\[\]{}<>~#]|(?<=['%/(])['%/(]|^['%/(]|^[-+*:, ]|(?<=[A-Za-z)]):""")


def markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _one_line(text))


def atwiki(text: str) -> str:
    return _ATWIKI.sub(lambda sign: f"&#{ord(sign[0])};", _one_line(text))


def _one_line(text: str) -> str:
    return text.replace("\r", " ").replace("\n", " ")

"""Reads JSON as people bring it: in any common encoding and letter case, one value or many."""

import codecs
import json
import re
from collections.abc import Iterator

from game.errors import BadInput, fault_at, quoted
from game.messages import Message

MOST_BYTES = 5_000_000
DEEPEST_NESTING = 16  # a traced replay, the deepest that we write, has 4 levels

AMBIGUOUS = ...  # the value of a key that is given twice, with different values
EXACT_IN_ANY_JSON = 2**53  # from here on, JavaScript, jq and spreadsheets round a whole number

# Byte-order marks turn up between records when files are joined; Ctrl-Z ends some DOS files.
_GAP = re.compile(r"[\s,\ufeff\u200b\x1a]*")
_TOKEN = re.compile(
    r"""(?P<string> "(?:[^"\\]++|\\.)*+"? )
      | (?P<word> (?ai:true|false|null) )
      | \u00a0 | //.* | ```[a-z]* | ,(?=\s*+[]}])  # a no-break space, comment, Markdown fence or trailing comma
    """,
    re.VERBOSE,
)
_TOO_DEEP = Message("the JSON is nested more than {depth} deep, which no record is", depth=DEEPEST_NESTING)


def text_of(data: bytes | str) -> str:
    if len(data) > MOST_BYTES:
        fault = Message("there is more than {size} MB to read, which is the limit for records")
        raise BadInput(fault.using(size=MOST_BYTES // 10**6))
    text = _decoded(data) if isinstance(data, bytes) else data
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):
            return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
        fault = Message("the text is not valid {encoding}: it may have been cut short", encoding=encoding.upper())
        raise BadInput(fault) from None


def json_values(text: str) -> Iterator[tuple[int, object]]:
    """Each top-level value, with the line that it starts on. Keys come in lower case."""
    text = _TOKEN.sub(_as_strict_json, text)
    decoder = json.JSONDecoder(object_pairs_hook=_with_plain_keys, parse_float=_number)
    line, start, end = 1, 0, 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise BadInput(_syntax_fault(error)) from None
        except RecursionError:
            raise fault_at(line, _TOO_DEEP) from None
        except ValueError:
            raise fault_at(line, Message("a number has thousands of digits, which no deal number has")) from None
        if _is_too_deep(value):
            raise fault_at(line, _TOO_DEEP)
        yield line, value


def _as_strict_json(token: re.Match[str]) -> str:
    """Of the same length, so that a fault's column stays true."""
    return token["string"] or (token[0].lower() if token["word"] else " " * len(token[0]))


def _number(written: str) -> float | int:
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < EXACT_IN_ANY_JSON else number


def _with_plain_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for written, value in pairs:
        key = written.strip().lower()
        fields[key] = AMBIGUOUS if key in fields and fields[key] != value else value
    return fields


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return False
        level = [inner for item in containers for inner in (item.values() if isinstance(item, dict) else item)]
    return True


def _syntax_fault(error: json.JSONDecodeError) -> Message:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return Message("the JSON ends in the middle of a record: it may have been cut short")
    if rest[0] in "'‘’“”„":
        fault = Message('line {line}, column {column}: not valid JSON at {text}: use straight double quotes (")')
    else:
        fault = Message("line {line}, column {column}: not valid JSON at {text}")
    return fault.using(line=error.lineno, column=error.colno, text=quoted(rest.partition("\n")[0]))

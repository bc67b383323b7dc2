"""What a column holds, by its name. The patterns are in lower case, without spaces or signs."""

import re
from collections.abc import Iterable

# Columns that say which item a row is about.
ROLES = {
    "document": "doc(ument)?(id|no|name)?",
    "sentence": "sent(ence)?(id|no|idx|number)|sent",
    "id": "(item|row|token|word|utt|utterance|seg|segment|tweet|text|example|sample|instance|task"
    "|hit|pair|q|question|u|uu|gu)?id|item(no|number)?|idx|index",
    "row number": "unnamed0|column1",  # the index that pandas writes
    "text": "words?|tokens?|form|text|sentence|tweet|review|source|src|(doc)?question",
    "checksum": "dochash",  # of the question, in a log of lm-evaluation-harness
}
IDS = ("document", "sentence", "id")  # the roles that place an item, the widest first
# These name an id only in the first column, and if it has no repeats.
MAYBE_ID = (
    "row|key|n[or]|num(ber)?|line|(file|audio|audiofile|image)(name|path)?|path|sample|utt|idcode"
)

# Columns of answers.
REFERENCES = r"(alt|alternative|other|second)?ref(erence)?s?(\d*|text|[a-d])"
GOLD = (
    r"(gold|true)(label|tags?|answers?)?|labels?|(ner)?tags?|class|truth|y(true|test)|target\d*"
    rf"|answers?(\d*|text)|{REFERENCES}"
)
OUTPUT = (
    "(system|pred|predicted|prediction)(label|tags?|answer|text)?|preds|predictions|(y|label)pred|yhat"
    "|(model)?(output|response)|hyp(othesis)?|mt|completion"
)
BESIDE_ANSWERS = "score|confidence|prob(ability)?|.*start|.*end|duration"
# Words that hint at answers in any name, such as `expected_answer` or `Whisper output`.
GOLD_HINTS = "(?i)answer|alias|referen|gold|truth|expect"
HINTS = f"{GOLD_HINTS}|transcri|translat|output|hypoth|predict|generat"

# Columns that tell apart the rows of one item, by what they make of those rows.
PARTS = {
    "system": "(system|model|method|engine)(id|name)?",
    "run": "(seed|run|trial|repeat|epoch|prompt|template)(id|no|name)?|randomseed",
    "measure": "filter|metric|measure",
}

# Columns of a table of ratings.
ANNOTATOR = (
    "(annotator|rater|coder|worker|judge|labell?er|reviewer|evaluator|grader|assessor|listener|who)"
    "(id|name|no)?|prolificpid"
)
PERSON = "(user|participant|subject|person)(id|name|no)?"  # who rates, or else who is rated
RATING = "label|rating|score|answer|annotation|judge?ment|grade|tag|value|vote|response|mos"
SUMMARY = "(majority|consensus|adjudicated|aggregated?|mean|average|avg|median|std|total).*|mode"
REMARKS = "(remark|note|comment)s?(text)?"
MAYBE_SUMMARY = (
    "(gold|final|true|truth|resolved|confidence|agree|difficulty|time|duration).*"
    "|.*conf(idence)?|label|overall|sum|sd"
)


def plain_name(title: object) -> str:
    return re.sub(r"[\W_]", "", str(title).lower())


def named(titles: Iterable[str], *patterns: str) -> list[str]:
    return [title for title in titles if re.fullmatch("|".join(patterns), plain_name(title))]


def role_of(title: str) -> str | None:
    return next((role for role, pattern in ROLES.items() if named([title], pattern)), None)


def may_be_id(title: str) -> bool:
    return bool(named([title], MAYBE_ID) or re.search(r"[_ ](?i:id)$|[a-z]I[dD]$", title))


def known(titles: Iterable[str]) -> list[str]:
    """The words that are plainly the names of columns. `True` is more often a label."""
    return [x for x in named(titles, *ROLES.values(), GOLD, OUTPUT) if plain_name(x) != "true"]

"""Count the n-grams that hypotheses share with their references, for a whole corpus at once."""

import numpy as np

from nlpeval_lite.measures._counting.tokenizers import number_tokens
from nlpeval_lite.tally import Codes, Counts

TOKENS_PER_BATCH = 30_000  # sorting is fastest while the arrays fit in the processor's cache


def bleu_counts(sentences: list[list[str]], tokenize: str, orders: int) -> Counts:
    """For each hypothesis, listed before its references: matches, n-grams, and reference length."""
    texts = np.fromiter(map(len, sentences), dtype=np.intp)
    tokens, lengths = number_tokens([text for one in sentences for text in one], tokenize)
    hypothesis_at = _starts(texts)
    # Pack each reference's distance from the hypothesis, and then its length, into one number.
    gap, longest = np.abs(lengths - np.repeat(lengths[hypothesis_at], texts)), lengths.max() + 1
    gap[hypothesis_at] = longest  # a hypothesis is not its own reference
    closest = np.minimum.reduceat(gap * longest + lengths, hypothesis_at) % longest
    matches = _clipped_matches(tokens, lengths, texts, orders)
    return np.column_stack([matches, _ngram_totals(lengths[hypothesis_at], orders), closest])


def chrf_counts(pairs: list[tuple[str, str]], orders: int) -> Counts:
    """For each hypothesis and reference: matched, written and wanted n-grams, for each n."""
    letters, lengths = number_tokens([text for pair in pairs for text in pair], "char")
    matches = _clipped_matches(letters, lengths, np.full(len(pairs), 2), orders)
    written, wanted = _ngram_totals(lengths[::2], orders), _ngram_totals(lengths[1::2], orders)
    # A reference that is too short to have any n-gram cannot judge the hypothesis's.
    return np.hstack([matches, written * (wanted > 0), wanted])


def _clipped_matches(tokens: Codes, lengths: Codes, texts: Codes, orders: int) -> Counts:
    """A sentence has so many `texts`, hypothesis first. They lie end to end in `tokens`."""
    first_text = _starts(texts)
    first_token = _starts(lengths)[first_text]
    cuts = 1 + np.flatnonzero(np.diff(first_token // TOKENS_PER_BATCH))
    batches = map(np.split, (tokens, lengths, texts), (first_token[cuts], first_text[cuts], cuts))
    return np.concatenate([_match_batch(orders, *one) for one in zip(*batches, strict=True)])


def _starts(lengths: Codes) -> Codes:
    """Where each piece starts, when pieces are laid end to end."""
    return np.cumsum(lengths) - lengths


def _ngram_totals(lengths: Codes, orders: int) -> Counts:
    """A text of 6 tokens has 6 unigrams, 5 bigrams, 4 trigrams, and so on."""
    return np.maximum(lengths[:, None] - np.arange(orders), 0)


def _match_batch(orders: int, tokens: Codes, lengths: Codes, texts: Codes) -> Counts:
    sentences, sides = len(texts), texts.max()
    sentence_of_text = np.repeat(np.arange(sentences), texts)
    side = np.repeat(np.arange(len(lengths)) - _starts(texts)[sentence_of_text], lengths)
    text_end = np.repeat(np.cumsum(lengths), lengths)
    vocabulary = tokens.max(initial=0) + 1

    # An n-gram is a shorter n-gram plus one token, so the two numbers pack into one key.
    # The empty 0-gram is numbered by its sentence, which keeps the sentences apart.
    last = np.arange(len(tokens))
    gram = np.repeat(sentence_of_text, lengths)
    sentence_of_gram = np.arange(sentences)
    matches = np.zeros((sentences, orders), dtype=int)
    for order in range(orders):
        keys, gram = np.unique(gram * vocabulary + tokens[last], return_inverse=True)
        sentence_of_gram = sentence_of_gram[keys // vocabulary]
        counts = np.bincount(side[last] * len(keys) + gram, minlength=sides * len(keys))
        counts = counts.reshape(sides, len(keys))
        clipped = np.minimum(counts[0], counts[1:].max(axis=0))
        matches[:, order] = np.bincount(sentence_of_gram, clipped, minlength=sentences)
        # Only an n-gram that matched can grow into a longer match.
        grows = (clipped[gram] > 0) & (last + 1 < text_end[last])
        last, gram = last[grows] + 1, gram[grows]
    return matches

"""Chooses the weights in core/search/Fusion.cpp, and measures them on each library when it is left out of the choice.

Usage: skillwright-benchmark --triggers FOLDER --scores | python3 fit_weights.py
"""
import collections
import itertools
import json
import sys

import numpy

# The kinds of library count so much, however many messages each has.
SHARES = {"everyday": 1, "public": 1, "small": 0.5}
WORD_WEIGHTS = {
    "headers": list(itertools.product([0.1, 0.2, 0.4, 0.7], [0.1, 0.2, 0.4])),
    "wholeTexts": list(itertools.product([0.05, 0.1, 0.2], [0.0125, 0.025, 0.05])),
}
LIKELY_FROM = 0.5
# Further down, nearly every skill is wrong, and would swamp the fit.
FITTED_PLACES = 3


def best_of_others(scores, floor):
    second, first = numpy.sort([*scores, floor])[-2:]
    return numpy.where(scores >= first, second, first)


class Ranking:
    """The first places for one message, with what Fusion::fitOf weighs of each."""

    def __init__(self, entry, source, word_weights):
        names = list(entry["meaning"])
        meaning, words = (numpy.array([entry[key][name] for name in names]) for key in ("meaning", source))
        scores = (word_weights[0] + word_weights[1] * words.max()) * words + meaning
        order = numpy.argsort(-scores)[:FITTED_PLACES]
        log_words = numpy.log1p(words)
        lead = scores - best_of_others(scores, entry["typical"])
        self.features = numpy.column_stack([meaning, log_words, log_words - best_of_others(log_words, 0),
                                            numpy.sign(lead) * numpy.log1p(abs(lead)), numpy.ones(len(names))])[order]
        skill = entry["label"]["skill"]
        self.group, self.library = entry["group"], entry["library"]
        self.is_unrelated = skill is None
        self.is_orphan = skill is not None and skill not in names
        self.is_positive = entry["label"]["should_trigger"] and not self.is_orphan
        is_named = numpy.array([names[place] == skill for place in order])
        self.is_right = is_named & self.is_positive
        # A near miss says nothing of the skills that it does not name.
        self.is_known = is_named | self.is_positive | self.is_unrelated | self.is_orphan


def weights_of(rankings):
    sizes = collections.Counter(ranking.group for ranking in rankings)
    return numpy.array([SHARES[ranking.group] / sizes[ranking.group] for ranking in rankings])


def merit(rankings):
    positives = [ranking for ranking in rankings if ranking.is_positive]
    return weights_of(positives) @ [int(ranking.is_right[0]) + int(ranking.is_right.any()) for ranking in positives]


def probabilities(features, coefficients):
    return 1 / (1 + numpy.exp(-features @ coefficients))


def logistic_fit(rankings):
    features = numpy.vstack([ranking.features[ranking.is_known] for ranking in rankings])
    truths = numpy.concatenate([ranking.is_right[ranking.is_known] for ranking in rankings])
    weights = numpy.repeat(weights_of(rankings), [ranking.is_known.sum() for ranking in rankings])
    coefficients = numpy.zeros(features.shape[1])
    for _ in range(10):
        guesses = probabilities(features, coefficients)
        coefficients += numpy.linalg.solve(features.T * (weights * guesses * (1 - guesses)) @ features,
                                           features.T @ (weights * (truths - guesses)))
    return coefficients


def choose(by_word_weights, left_out=None):
    kept = {weights: [ranking for ranking in rankings if ranking.library != left_out]
            for weights, rankings in by_word_weights.items()}
    word_weights = max(kept, key=lambda weights: merit(kept[weights]))
    return word_weights, logistic_fit(kept[word_weights])


def count(ranking, coefficients, counts):
    is_likely = numpy.minimum.accumulate(probabilities(ranking.features, coefficients)) >= LIKELY_FROM
    if not ranking.is_orphan:
        counts.update(positive=ranking.is_positive, first=ranking.is_right[0].item(),
                      three=ranking.is_right.any().item(), likely=(is_likely & ranking.is_known).sum(),
                      right=(is_likely & ranking.is_right).sum(), unrelated=ranking.is_unrelated,
                      unrelated_likely=ranking.is_unrelated and is_likely.any().item())


def report(entries, source):
    by_word_weights = {weights: [Ranking(entry, source, weights) for entry in entries]
                       for weights in WORD_WEIGHTS[source]}
    word_weights, coefficients = choose(by_word_weights)
    print(f"{source}, chosen on all libraries:", *word_weights, *coefficients.round(2))

    counts = collections.defaultdict(lambda: collections.Counter(positive=0))
    for library in {entry["library"] for entry in entries}:
        word_weights, coefficients = choose(by_word_weights, library)
        for ranking in by_word_weights[word_weights]:
            if ranking.library == library:
                count(ranking, coefficients, counts[ranking.group])
    for label, part, whole in [("The right skill is first", "first", "positive"),
                               ("It is in the first three", "three", "positive"),
                               ("Likely is right", "right", "likely"),
                               ("The right skill is Likely", "right", "positive"),
                               ("An unrelated message gets a Likely", "unrelated_likely", "unrelated")]:
        print(f"  {label:36}", *(f"{group} {100 * counts[group][part] / counts[group][whole]:5.1f} "
                                 for group in SHARES if counts[group][whole]))


scored = [json.loads(line) for line in sys.stdin.buffer]
for word_source in WORD_WEIGHTS:
    report(scored, word_source)

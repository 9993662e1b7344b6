#include "core/base/Diff.h"
#include "core/base/Merge.h"
#include "core/files/TextFile.h"
#include "core/secrets/Secrets.h"
#include "core/skill/Outline.h"
#include "tests/fuzz/Targets.h"

// The input is a text file and, after a byte of 1 each, two later versions of it.

namespace skillwright::fuzzing {
namespace {

void requireSecretsFound(const QString &text)
{
    qsizetype end = 0;
    for (const Range secret : secretsIn(text))
        require(liesIn(secret, {std::exchange(end, secret.end), text.size()}), "secrets lie in the text, apart");
    // Cut where it falls, as a text is that is shortened for a model, even inside a character.
    const QString key = u"aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"_s;
    require(!withoutSecrets(text.first(text.size() / 2) + u"\nghp_" + key + u'\n').contains(key),
            "no text hides a key that follows it");
}

void requireSoundComparison(const QString &before, const QString &after)
{
    QString kept;
    for (const Passage &passage : compareWords(before, after))
        kept += passage.change == Passage::Change::Removed ? QString() : passage.text;
    require(kept == after, "a comparison gives the later text");
}

} // namespace

void fuzzTexts(const QByteArray &input)
{
    const QByteArrayList versions = input.split('\1');
    const TextFile file(versions.first());
    const QString &base = file.text();
    const QString mine = TextFile(versions.value(1)).text();
    const QString theirs = TextFile(versions.value(2)).text();
    require(!file.isIntact() || file.encode(base).valueOr({}) == file.bytes(), "an unchanged file keeps its bytes");

    requireSecretsFound(base);
    for (const Outline::Link &link : outlineOf(base).links)
        require(liesIn(link.range, {0, base.size()}), "a link lies in the text");
    requireSoundComparison(base, mine);
    require(mergeLines(base, mine, base).text == mine && mergeLines(base, base, theirs).text == theirs,
            "a merge with no change is the other side");
    const TextMerge merge = mergeLines(base, mine, theirs);
    require(merge.isWhole || mine != theirs, "equal changes do not clash");
}

} // namespace skillwright::fuzzing

#include "tests/fuzz/Targets.h"
#include "tests/support/MarkdownPromises.h"

// The input is a markdown file, and its digest chooses the edits.

namespace skillwright::fuzzing {

void fuzzMarkdown(const QByteArray &input)
{
    constexpr int steps = 4;
    const auto header = markdown::Body::Header(input.size() % 3);
    const auto keep = [](const char *broken) { require(!broken, broken); };
    markdown::State state{markdown::Body(QString::fromUtf8(input).remove(u'\r'), header)};
    keep(testing::brokenByReading(state.body));
    testing::RandomEditor editor(qChecksum(input));
    for (int step = 0; step < steps; ++step) {
        QString name;
        state = editor.moved(state);
        if (const markdown::Edited next = editor.edited(state, name))
            keep(testing::brokenByEdit(std::exchange(state, *next), *next, header));
    }
}

} // namespace skillwright::fuzzing

#include "ui/install/FileReader.h"

#include "core/base/Diff.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/Outline.h"
#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>

namespace skillwright {
namespace {

constexpr qsizetype LongestTextShown = 400'000;

std::optional<Tone> markFor(const Observation &seen)
{
    if (seen.isAlarm())
        return Tone::Error;
    return seen.kind <= Observation::Kind::Deletes || seen.kind == Observation::Kind::CommandOnLoading
               ? std::optional(Tone::Warning)
               : std::nullopt;
}

/// Keeps every line where it is, since the marks go by their numbers.
QString readableTextOf(const QString &text)
{
    QList<TextEdit> blackouts;
    for (const Range &secret : secretsIn(text))
        blackouts += TextEdit{secret, u"••••••••" + u"\n"_s.repeated(secret.in(text).count(u'\n'))};
    return withHiddenCharactersShown(applied(text, blackouts)).replace(QChar::ParagraphSeparator, u'¶');
}

/// `marks` goes by the numbers of the file's lines, and `shift` is how much lower they stand in the body.
QList<ReadingView::Tint> tintsIn(const markdown::Body &body, const QMap<int, Tone> &marks, int shift)
{
    const QList<QStringView> lines = linesOf(body.text());
    QList<ReadingView::Tint> tints;
    for (const auto &[number, tone] : marks.asKeyValueRange()) {
        if (const qsizetype index = number - 1 + shift; number > 0 && index < lines.size())
            tints += ReadingView::Tint{lineAround(body.text(), lines[index].data() - body.text().data()), tone};
    }
    return tints;
}

} // namespace

FileReader::FileReader()
    : m_files(named(new QComboBox, "readFile", Tr::tr("The file to read")))
    , m_asText(named(new QCheckBox(Tr::tr("Plain text")), "asText"))
    , m_next(named(pushButton(Tr::tr("Next marked line"), "link"), "nextMark"))
    , m_view(named(new ReadingView, "reader", Tr::tr("What the file says")))
    , m_remark(named(wrappingLabel({}, "quiet"), "readerRemark"))
{
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setMinimumContentsLength(10);
    setLayout(column({row({Growing{m_files}, m_asText, m_next}), Growing{m_view}, m_remark}));
    connect(m_files, &QComboBox::activated, this, [this] { load(false); });
    connect(m_asText, &QCheckBox::clicked, this, [this] { load(false); });
    connect(m_next, &QPushButton::clicked, this, &FileReader::showNextMark);
}

void FileReader::present(const QString &skillPath, const QStringList &files, const Review &review)
{
    if (std::exchange(m_skillPath, skillPath) == skillPath)
        return;
    m_review = review;
    QHash<QString, Tone> marked;
    for (const Observation &seen : review.observations) {
        if (const std::optional<Tone> tone = markFor(seen))
            marked[seen.file] = std::max(marked.value(seen.file), *tone);
    }
    const QString main = fileNameOf(skillPath);
    QStringList sorted = files;
    std::ranges::stable_sort(sorted, {},
                             [&](const QString &file) { return std::pair(file != main, !marked.contains(file)); });
    m_files->clear();
    m_files->addItems(QStringList(sorted.size()));
    for (int row = 0; row < sorted.size(); ++row) {
        const QString &file = sorted[row];
        m_files->setItemData(row, file);
        m_files->setItemText(row,
                             file == main ? Tr::tr("Instructions (%1)").arg(main) : withHiddenCharactersShown(file));
        if (marked.contains(file))
            m_files->setItemIcon(row, iconOf(marked[file]));
    }
    m_next->setVisible(!marked.isEmpty());
    load(false);
}

void FileReader::load(bool showsFirstMark)
{
    const QString file = m_files->currentData().toString();
    QMap<int, Tone> marks;
    for (const Observation &seen : std::as_const(m_review.observations)) {
        if (const std::optional<Tone> tone = markFor(seen); tone && seen.file == file)
            marks[seen.line] = std::max(marks.value(seen.line), *tone);
    }
    m_asText->setEnabled(isMarkdownFile(file));
    m_loading.abandon();
    m_loading.run([folder = folderOf(m_skillPath), file, marks,
                   asText = m_asText->isChecked()] { return contentsOf(folder, file, marks, asText); },
                  [this, showsFirstMark](const Contents &contents) {
                      m_view->display(contents.body, contents.tints, contents.scope);
                      m_remark->setText(contents.remark);
                      m_remark->setVisible(!contents.remark.isEmpty());
                      m_nextMark = 0;
                      if (showsFirstMark)
                          scrollToNextMark();
                  });
}

FileReader::Contents FileReader::contentsOf(const QString &folder, const QString &file, const QMap<int, Tone> &marks,
                                            bool asText)
{
    const QString path = folder + u'/' + file;
    const Result<QByteArray> bytes = readFile(path);
    const QString whole = TextFile(bytes.valueOr({})).text();
    if (!bytes || whole.contains(QChar::Null)) {
        if (!readPicture(path, {16, 16}).isNull())
            return {.body = markdown::Body(u'!' + markdownLinkTo(file)), .scope = {folder, folder}};
        return {.remark =
                    bytes ? Tr::tr("This file is not text, so it cannot be shown or checked.") : bytes.error().message};
    }
    const QString text = readableTextOf(whole);
    const bool isPage = isMarkdownFile(file) && !asText;
    const markdown::Body body =
        bodyOfFile(isPage || !isMarkdownFile(file) ? file : QString(), text.left(LongestTextShown)).withTargetsShown();
    return {.body = body,
            .tints = tintsIn(body, marks, isPage ? 0 : 1),
            .remark = text.size() > LongestTextShown ? Tr::tr("The rest is too long to show here.") : QString()};
}

bool FileReader::scrollToNextMark()
{
    if (m_nextMark == m_view->tints().size())
        return false;
    m_view->reveal(m_view->tints()[m_nextMark++].range.start);
    return true;
}

void FileReader::showNextMark()
{
    if (m_loading.isBusy() || scrollToNextMark())
        return;
    int row = m_files->currentIndex();
    do
        row = (row + 1) % m_files->count();
    while (m_files->itemIcon(row).isNull() && row != m_files->currentIndex());
    m_files->setCurrentIndex(row);
    load(true);
}

} // namespace skillwright

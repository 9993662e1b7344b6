#include "ui/document/FilePreview.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/TextFile.h"
#include "core/import/Material.h"
#include "core/import/Spreadsheet.h"
#include "ui/common/Widgets.h"
#include "ui/editor/ReadingView.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace skillwright {
namespace {

constexpr qsizetype LongestPreview = 100'000;

/// By its real name and by its bytes, since systems choose the program by either.
bool isPdf(const QString &path)
{
    QFile file(canonicalPathOf(path));
    return file.fileName().endsWith(u".pdf", Qt::CaseInsensitive) && QFileInfo(file).isFile()
           && file.open(QIODevice::ReadOnly) && file.read(5) == "%PDF-";
}

} // namespace

QString kindOfFile(const QString &path)
{
    const QList<std::pair<QStringView, QString>> kinds{
        {u"md markdown", Tr::tr("Instructions or notes")},
        {u"txt text rst log", Tr::tr("Plain text")},
        {u"doc docx odt rtf pages", Tr::tr("Document")},
        {u"pdf", Tr::tr("PDF document")},
        {u"xls xlsx ods csv tsv numbers", Tr::tr("Spreadsheet")},
        {u"ppt pptx odp key", Tr::tr("Presentation")},
        {u"png jpg jpeg gif svg webp ico bmp", Tr::tr("Picture")},
        {u"py sh bash zsh js mjs cjs ts rb pl php ps1 bat cmd", Tr::tr("Script, which the agent may run")},
        {u"exe dll so dylib msi jar", Tr::tr("Program, which the agent may run")},
        {u"json yaml yml toml xml xsd ini", Tr::tr("Data or settings")},
        {u"html htm css", Tr::tr("Web page")},
        {u"zip tar gz tgz 7z", Tr::tr("Archive")},
        {u"ttf otf woff woff2", Tr::tr("Font")}};
    const QString ending = QFileInfo(path).suffix().toLower();
    for (const auto &[endings, kind] : kinds) {
        if (endings.split(u' ').contains(QStringView(ending)))
            return kind;
    }
    return Tr::tr("File");
}

std::optional<QString> textToShow(const QByteArray &bytes)
{
    const QString text = TextFile(bytes).text();
    return text.contains(QChar::Null) || bytes.startsWith("%PDF") ? std::nullopt : std::optional(text);
}

FilePreview::FilePreview()
    : m_facts(named(new ElidedLabel("quiet"), "fileFacts"))
    , m_page(named(new PageView, "filePage", Tr::tr("Preview")))
    , m_picture(named(plainLabel(), "filePicture", Tr::tr("Preview")))
    , m_remark(named(wrappingLabel({}, "quiet"), "fileRemark"))
    , m_open(named(pushButton(Tr::tr("Open it in your PDF reader")), "openPdf"))
{
    setLook(this, "box");
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->setAlignment(Qt::AlignCenter);
    setLayout(
        column({m_facts, Growing{m_page}, Growing{m_picture}, m_remark, row({m_open, Stretch{}})}, 8, {12, 8, 8, 8}));
    m_open->hide();
    connect(m_open, &QPushButton::clicked, this, [this] {
        if (isPdf(m_path))
            QDesktopServices::openUrl(QUrl::fromLocalFile(canonicalPathOf(m_path)));
    });
}

FilePreview::Contents FilePreview::contentsOf(const QString &path, const QString &root, std::optional<QString> text,
                                              QSize room)
{
    const QFileInfo file(path);
    if (!isWithin(canonicalPathOf(path), canonicalPathOf(root)))
        return {.remark = Tr::tr("This is a link to something outside the skill, so it is not shown.")};
    Contents contents{.size = file.size(), .picture = file.isFile() ? readPicture(path, room) : QImage()};
    if (!contents.picture.isNull())
        return contents;
    if (const QString cells = file.isFile() && !text ? markdownOfSpreadsheet(path) : QString(); !cells.isEmpty()) {
        contents.body = markdown::Body(cells);
        contents.remark =
            Tr::tr("These are its cells, without their layout: at most %1 rows and %2 columns of each sheet.")
                .arg(MaxRowsShown)
                .arg(MaxColumnsShown);
        return contents;
    }
    if (isPdf(path)) {
        contents.remark = Tr::tr("A PDF cannot be shown here. It travels with the skill as it is.");
        contents.opensElsewhere = true;
        return contents;
    }
    if (const Result<QByteArray> bytes = text ? QByteArray() : readFile(path); bytes && !text)
        text = textToShow(*bytes);
    if (const Result<Material> document = text || !isDocumentName(path) ? Material() : materialFrom(path);
        document && !document->instructions.isEmpty()) {
        contents.body = markdown::Body(document->instructions.left(LongestPreview));
        contents.remark = Tr::tr("This is its text, without its layout.");
        return contents;
    }
    if (!text) {
        contents.remark = Tr::tr("There is no preview of this file. It travels with the skill as it is.");
        return contents;
    }
    if (text->size() > LongestPreview)
        contents.remark = Tr::tr("Only the start is shown.");
    text->truncate(LongestPreview);
    contents.body = bodyOfFile(path, *text);
    return contents;
}

void FilePreview::preview(const QString &path, const QString &root, const std::optional<QString> &text)
{
    const qreal ratio = devicePixelRatio();
    const QSize room = (size() - QSize(24, 56)).expandedTo({160, 120}) * ratio;
    m_reading.run([=] { return contentsOf(path, root, text, room); },
                  [=, this](Contents contents) {
                      m_facts->setText(kindOfFile(path) + u" · "
                                       + QLocale().formattedDataSize(contents.size, 0, QLocale::DataSizeSIFormat));
                      m_page->setVisible(contents.body.has_value());
                      m_page->present(contents.body.value_or(markdown::Body()), {folderOf(path), root});
                      contents.picture.setDevicePixelRatio(ratio);
                      m_picture->setVisible(!contents.body);
                      m_picture->setPixmap(QPixmap::fromImage(contents.picture));
                      m_remark->setVisible(!contents.remark.isEmpty());
                      m_remark->setText(contents.remark);
                      m_open->setVisible(contents.opensElsewhere);
                      m_path = path;
                  });
}

} // namespace skillwright

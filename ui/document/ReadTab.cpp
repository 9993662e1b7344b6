#include "ui/document/ReadTab.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/skill/SkillText.h"
#include "ui/session/Session.h"

#include <QDesktopServices>
#include <QDir>
#include <QImageReader>
#include <QTextBlock>
#include <QTextTable>

namespace skillwright {
namespace {

/// The file that a relative link leads to; empty unless it is there and inside the skill's own folder.
QString ownFileAt(const QUrl &link, const QString &skillPath)
{
    const QDir folder(folderOf(skillPath));
    const QFileInfo file(folder.path() + u'/' + link.path());
    const bool isOwn = link.isRelative() && link.host().isEmpty() && ownsItsFolder(skillPath) && file.isFile()
                       && isWithin(canonicalPathOf(file.filePath()), canonicalPathOf(folder.path()));
    return isOwn ? QDir::cleanPath(file.filePath()) : QString();
}

class SkillPage final : public QTextDocument
{
public:
    SkillPage(QString path, const QString &text, Colours palette)
        : m_path(std::move(path))
        , m_colours(std::move(palette))
    {
        constexpr qsizetype longestRendered = 150'000;
        const SkillText skill(m_path, text.toUtf8());
        setUndoRedoEnabled(false);
        setMarkdown(skill.body().left(longestRendered).toString(), {MarkdownDialectGitHub, MarkdownNoHTML});
        dress();
        QTextCursor end(this);
        end.movePosition(QTextCursor::End);
        if (skill.body().size() > longestRendered) {
            end.insertBlock({}, {});
            end.insertText(Tr::tr("The rest is too long to show here. It is on the Write tab."));
        }
        addCard(skill);
        setDocumentMargin(16);
    }

protected:
    // After an empty answer, Qt would load the file by itself.
    QVariant loadResource(int /*type*/, const QUrl &name) override
    {
        constexpr QSize largest(480, 480);
        QImageReader reader(ownFileAt(name, m_path));
        // An SVG can name other files.
        const bool isPlain =
            !reader.fileName().isEmpty() && QByteArrayList{"png", "jpeg", "gif"}.contains(reader.format());
        if (isPlain && reader.size().boundedTo(largest) != reader.size())
            reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
        QImage image = isPlain ? reader.read() : QImage();
        if (image.isNull()) {
            image = QImage(32, 20, QImage::Format_RGB32);
            image.fill(m_colours.line);
        }
        addResource(ImageResource, name, image);
        return image;
    }

private:
    void dress()
    {
        for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0)
                format.setTopMargin(16);
            if (format.hasProperty(QTextFormat::BlockCodeLanguage))
                format.setBackground(m_colours.neutralSoft);
            format.setNonBreakableLines(false);
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame *frame : rootFrame()->childFrames()) {
            if (auto *const table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(m_colours.border);
                format.setCellPadding(6);
                table->setFormat(format);
            }
        }
    }

    void addCard(const SkillText &skill)
    {
        QTextFrameFormat card;
        card.setBackground(m_colours.accentSoft);
        card.setPadding(12);
        QTextCharFormat title;
        title.setFontWeight(QFont::Bold);
        title.setProperty(QTextFormat::FontSizeAdjustment, 1);
        QTextCharFormat quiet;
        quiet.setForeground(m_colours.quiet);

        QTextCursor cursor(this);
        cursor.insertBlock(cursor.blockFormat());
        cursor.movePosition(QTextCursor::Start);
        cursor.setBlockFormat({});
        cursor.setBlockCharFormat({});
        cursor.insertFrame(card);
        cursor.insertText(skill.valueOf(Field::Name), title);
        cursor.insertText(u'\n' + skill.valueOf(Field::Description).simplified(), {});
        for (const Field field : {Field::Keywords, Field::Programs, Field::Variables, Field::Systems, Field::Tools}) {
            const QStringList items = readFields(skill.header().root, skill.text(), {keysOf(field)}).list(field);
            if (!items.isEmpty())
                cursor.insertText(u'\n' + Tr::tr("%1: %2").arg(labelOf(field), items.join(u", ")), quiet);
        }
    }

    QString m_path;
    Colours m_colours;
};

} // namespace

ReadTab::ReadTab(Session &session)
    : m_session(session)
{
    setAccessibleName(Tr::tr("The skill as it reads"));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &ReadTab::follow);
    connect(&session.documents(), &Documents::changed, this, &ReadTab::refresh);
    connect(&session.documents(), &Documents::currentChanged, this, &ReadTab::refresh);
    connect(&session, &Session::preferencesChanged, this, &ReadTab::refresh);
}

ReadTab::~ReadTab()
{
    setDocument(nullptr);
}

void ReadTab::showEvent(QShowEvent *event)
{
    refresh();
    QTextBrowser::showEvent(event);
}

void ReadTab::refresh()
{
    const Document *const current = m_session.document();
    if (!isVisible() || !current)
        return;
    m_task.run(
        [path = current->path(), text = current->text(), palette = colours(), home = thread()] {
            const std::shared_ptr<QTextDocument> page(new SkillPage(path, text, palette),
                                                      std::mem_fn(&QObject::deleteLater));
            page->moveToThread(home);
            return page;
        },
        [this](std::shared_ptr<QTextDocument> page) {
            setDocument(page.get());
            m_page = std::move(page);
        });
}

void ReadTab::follow(const QUrl &link)
{
    if (const QString file = ownFileAt(link, m_session.document()->path()); !file.isEmpty()) {
        m_session.open(file);
        return;
    }
    const QString address = link.adjusted(QUrl::RemoveUserInfo).toString(QUrl::FullyEncoded).left(300);
    if (QStringList{u"https"_s, u"http"_s, u"mailto"_s}.contains(link.scheme()))
        emit m_session.noticed({Tone::Accent,
                                Tr::tr("This link leads to %1").arg(address),
                                {{Tr::tr("Open it"), [link] { QDesktopServices::openUrl(link); }}}});
    else
        emit m_session.noticed(
            {Tone::Warning,
             Tr::tr("%1 is neither a web page nor one of this skill's files, so it is not opened.").arg(address)});
}

} // namespace skillwright

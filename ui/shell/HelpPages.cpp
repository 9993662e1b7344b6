#include "ui/shell/HelpPages.h"

#include "core/base/Strings.h"
#include "core/files/TextFile.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace skillwright {
namespace {

QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(uR"([^\w\s-])"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void ruleRowsOf(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
    QTextTableCellFormat ruled;
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(colours().line);
    for (int cell = 0; cell < table.rows() * table.columns(); ++cell)
        table.cellAt(cell / table.columns(), cell % table.columns()).setFormat(ruled);
}

/// Shows a page of the manual, and follows its links to the others.
class ManualView final : public QTextBrowser
{
public:
    ManualView()
    {
        setOpenLinks(false);
        setFont(scaledFont(1.05));
        connect(this, &QTextBrowser::anchorClicked, this, &ManualView::go);
    }

    void go(const QUrl &link)
    {
        if (!link.isRelative()) {
            QDesktopServices::openUrl(link);
            return;
        }
        if (const QString path = u":/docs/" + link.path();
            !link.path().isEmpty() && path != m_path && QFile::exists(path))
            load(path);
        for (const QTextBlock &heading : headings()) {
            if (anchorOf(heading.text()) == link.fragment())
                verticalScrollBar()->setValue(int(document()->documentLayout()->blockBoundingRect(heading).top()));
        }
    }

    QList<QTextBlock> headings() const
    {
        QList<QTextBlock> found;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                found += block;
        }
        return found;
    }

private:
    void load(const QString &path)
    {
        // The pictures show the very window that the reader is in.
        static const QRegularExpression picture(uR"(!\[[^\]]*\]\([^)]*\))"_s);
        m_path = path;
        setMarkdown(readText(path).remove(picture));
        document()->setDocumentMargin(20);
        for (const QTextBlock &heading : headings()) {
            QTextBlockFormat format;
            format.setTopMargin(heading.position() > 0 ? 24 : 0);
            format.setBottomMargin(8);
            QTextCursor(heading).mergeBlockFormat(format);
        }
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *const table = qobject_cast<QTextTable *>(frame))
                ruleRowsOf(*table);
        }
    }

    QString m_path;
};

} // namespace

Page *guidePage()
{
    const bool isInEnglish = QLocale().language() == QLocale::English;
    auto *const page =
        named(new Page(Tr::tr("Guide"), isInEnglish ? QString() : Tr::tr("The guide is in English.")), "guidePage");
    page->setSpan(Page::Span::Whole);
    auto *const view = named(new ManualView, "guideText", page->title());
    view->go(QUrl(u"guide.md"_s));
    auto *const contents = named(new QListWidget, "guideContents", Tr::tr("Contents"));
    contents->setFixedWidth(17 * contents->fontMetrics().height());
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QTextBlock &heading : view->headings()) {
        if (heading.blockFormat().headingLevel() == 2)
            contents->addItem(heading.text());
    }
    const auto show = [view](const QListWidgetItem *item) { view->go(QUrl(u"guide.md#" + anchorOf(item->text()))); };
    QObject::connect(contents, &QListWidget::itemClicked, view, show);
    QObject::connect(contents, &QListWidget::itemActivated, view, show);
    QWidget *const content = panel(row({contents, Growing{view}}, 12));
    content->setFocusProxy(view);
    page->setContent(content);
    return page;
}

Page *aboutPage()
{
    auto *const page = named(
        new Page(Tr::tr("About Skillwright"), Tr::tr("Write, try and install skills for AI agents.")), "aboutPage");
    QLabel *const icon = plainLabel();
    icon->setPixmap(themedIcon(u"skillwright"_s).pixmap({64, 64}, page->devicePixelRatioF()));
    QLabel *const version =
        wrappingLabel(Tr::tr("Version %1, built with Qt %2. Free software under the MIT licence.")
                          .arg(QCoreApplication::applicationVersion(), QString::fromLatin1(qVersion())));
    version->setTextInteractionFlags(Qt::TextSelectableByMouse);
    page->setContent(panel(column(
        {icon, version,
         wrappingLabel(Tr::tr("Your skills stay on this computer. Nothing goes on the network unless you ask for it.")),
         Stretch{}},
        12)));
    return page;
}

} // namespace skillwright

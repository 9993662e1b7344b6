#include "ui/shell/HelpPages.h"

#include "core/base/Strings.h"
#include "core/files/TextFile.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/editor/ReadingView.h"
#include "ui/session/Commands.h"

#include <QDesktopServices>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QUrl>

namespace skillwright {
namespace {

QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(uR"([^\w\s-])"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Shows a page of the manual, and follows its links to the others.
class ManualView final : public ReadingView
{
public:
    ManualView() { connect(this, &PageView::linkActivated, this, &ManualView::go); }

    void go(const QString &target)
    {
        const QUrl link(target);
        if (!link.isRelative()) {
            QDesktopServices::openUrl(link);
            return;
        }
        if (const QString path = u":/docs/" + link.path();
            !link.path().isEmpty() && path != m_path && QFile::exists(path))
            load(path);
        const QList<markdown::Block> blocks = state().body.blocks();
        for (qsizetype index = 0; index < blocks.size(); ++index) {
            if (blocks[index].level > 0 && anchorOf(blocks[index].text()) == link.fragment())
                scrollToTop({index});
        }
    }

private:
    void load(const QString &path)
    {
        m_path = path;
        // The pictures show the very window that the reader is in.
        const markdown::Body whole(readText(path));
        QList<TextEdit> pictures;
        for (const markdown::Block &block : whole.blocks()) {
            if (block.isProse() && block.cell().content.spanAt(0, markdown::Style::Image))
                pictures += TextEdit::remove({block.lines.start, std::min(block.lines.end + 2, whole.text().size())});
        }
        display(markdown::Body(applied(whole.text(), pictures)));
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
    view->go(u"guide.md"_s);
    auto *const contents = named(new QListWidget, "guideContents", Tr::tr("Contents"));
    contents->setFixedWidth(17 * contents->fontMetrics().height());
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const markdown::Block &block : view->state().body.blocks()) {
        if (block.level == 2)
            contents->addItem(block.text());
    }
    const auto show = [view](const QListWidgetItem *item) { view->go(u"guide.md#" + anchorOf(item->text())); };
    QObject::connect(contents, &QListWidget::itemClicked, view, show);
    QObject::connect(contents, &QListWidget::itemActivated, view, show);
    QWidget *const content = panel(row({contents, Growing{view}}, 12));
    content->setFocusProxy(view);
    page->setContent(content);
    return page;
}

Page *aboutPage(QAction *copyDetails)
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
         wrappingLabel(
             Tr::tr(
                 "If you ask someone for help, send them the details: versions, your agents, and what Skillwright did last. They name skills and folders, but hold no key and no skill's text."),
             "quiet"),
         row({buttonFor(copyDetails), Stretch{}}), Stretch{}},
        12)));
    return page;
}

} // namespace skillwright

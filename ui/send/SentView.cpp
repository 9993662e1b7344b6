#include "ui/send/SentView.h"

#include "core/base/Paths.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QDesktopServices>
#include <QListWidget>
#include <QMimeData>

namespace skillwright {
namespace {

/// Its items drag out as the files that they stand for.
class FileList : public QListWidget
{
public:
    FileList()
    {
        setDragDropMode(DragOnly);
        setSelectionMode(ExtendedSelection);
        setIconSize({32, 32});
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setCursor(Qt::OpenHandCursor);
    }

protected:
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }

    QMimeData *mimeData(const QList<QListWidgetItem *> &items) const override
    {
        QList<QUrl> urls;
        for (const QListWidgetItem *item : items)
            urls += item->data(Qt::UserRole).toUrl();
        auto *const data = new QMimeData;
        data->setUrls(urls);
        return data;
    }
};

} // namespace

SentView::SentView(Session &session, const Destination &destination)
    : m_session(session)
    , m_files(named<QListWidget>(new FileList, "sentFiles", Tr::tr("Files to drag")))
    , m_where(wrappingLabel({}, "quiet"))
{
    QPushButton *const showFolder = pushButton(Tr::tr("Show the folder"));
    connect(showFolder, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); });
    QBoxLayout *const buttons = row({showFolder, Stretch{}});
    QStringList steps = destination.steps;
    if (!destination.page.isEmpty()) {
        QPushButton *const open = pushButton(Tr::tr("Open %1").arg(destination.title), "primary");
        connect(open, &QPushButton::clicked, this,
                [page = QUrl(destination.page)] { QDesktopServices::openUrl(page); });
        buttons->insertWidget(0, open);
        steps.prepend(Tr::tr("Open %1 in your browser.").arg(destination.title));
        steps += Tr::tr("If an older version is there, replace or delete it.");
    }
    QBoxLayout *const list = column({headingLabel(Tr::tr("What to do next"), 1.15)});
    for (qsizetype i = 0; i < steps.size(); ++i)
        list->addWidget(wrappingLabel(steps.size() > 1 ? u"%1. %2"_s.arg(i + 1).arg(steps[i]) : steps[i]));
    setLayout(column({list, column({m_files, m_where}), buttons, Stretch{}}, 16));
}

void SentView::present(const QStringList &files)
{
    constexpr int maxRowsShown = 4;
    m_folder = folderOf(files.first());
    for (const QString &file : files) {
        auto *const item = new QListWidgetItem(themedIcon(u"parcel"_s, Tone::Accent), fileNameOf(file), m_files);
        item->setData(Qt::UserRole, QUrl::fromLocalFile(file));
    }
    m_files->setFixedHeight(std::min(m_files->count(), maxRowsShown) * m_files->sizeHintForRow(0) + 12);
    m_where->setText(
        Tr::tr("Saved in %1. You can drag it from here.").arg(m_session.environment().displayed(m_folder)));
    show();
}

} // namespace skillwright

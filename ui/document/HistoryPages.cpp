#include "ui/document/HistoryPages.h"

#include "core/base/Strings.h"
#include "core/changes/Restore.h"
#include "ui/common/Page.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/session/FileActions.h"

#include <QListWidget>

namespace skillwright {
namespace {

QString whenText(const QDateTime &time)
{
    const QLocale locale;
    const QString clock = locale.toString(time.time(), QLocale::ShortFormat);
    switch (time.date().daysTo(QDate::currentDate())) {
    case 0: return Tr::tr("Today, %1").arg(clock);
    case 1: return Tr::tr("Yesterday, %1").arg(clock);
    default: return locale.toString(time, QLocale::ShortFormat);
    }
}

void restoreVersion(Session &session, Document &document, const Version &version)
{
    // Unsaved edits become a version too, so that restoring can itself be taken back.
    if (document.isModified() && !succeeded(session, document.discardChanges()))
        return;
    applyChange(
        session,
        {.plan = [version,
                  path = document.path()](const Inventory &inventory) { return planRestore(inventory, path, version); },
         .summary = [](const Receipt &) { return Tr::tr("Restored. What was there before is now in History."); }});
}

/// The one kind of action that has no Undo, and so the one that asks first.
void deleteAfterAsking(Session &session, Page &page, const QString &question,
                       const std::function<Result<>(const Inventory &)> &work)
{
    const auto run = [&session, work, open = QPointer(&page)] {
        if (open)
            emit open->finished();
        session.changes().run(
            ChangeQueue::Urgency::Asked,
            [work, choice = Choice{&session.agent(), session.environment()}] { return work(Inventory(choice)); },
            [&session](const Result<> &done) {
                if (succeeded(session, done))
                    emit session.noticed({Tone::Neutral, Tr::tr("Deleted for good.")});
                session.rescan();
            });
    };
    emit session.noticed({Tone::Warning, question, {{Tr::tr("Delete for good"), run}}});
}

} // namespace

Page *historyPage(Session &session, Document &document)
{
    auto *const page = named(new Page(Tr::tr("History of %1").arg(document.title()), {}), "historyPage");
    QObject::connect(&document, &QObject::destroyed, page, &Page::finished);
    page->addCloseButton(Tr::tr("Close"));
    const QList<Version> versions = session.history().versions(document.path());
    if (versions.isEmpty()) {
        page->setContent(emptyState(Tr::tr("No earlier versions yet"),
                                    Tr::tr("Each time you save, the version before is kept here.")));
        return page;
    }
    page->setExplanation(
        Tr::tr("Choose a version to see what restoring it would do: underlined words come back, struck-out words go."));

    auto *const list = named(new QListWidget, "versions", Tr::tr("Earlier versions"));
    for (const Version &version : versions)
        list->addItem(whenText(version.time) + u" · " + titleOf(version.reason));
    list->setMaximumHeight(int(std::min<qsizetype>(versions.size(), 5)) * (list->fontMetrics().height() + 13) + 12);
    auto *const view = named(new TextView(Tr::tr("What restoring would change")), "comparison");
    QWidget *const content = panel(column({list, Growing{view}}));
    content->setFocusProxy(list);
    page->setContent(content);

    QObject::connect(list, &QListWidget::currentRowChanged, page, [view, versions, &document](int row) {
        view->clear();
        view->addComparison(document.text(), readText(versions.value(row).content));
        view->rewind();
    });
    QObject::connect(
        named(page->addButton(Tr::tr("Clear history…")), "clearHistory"), &QPushButton::clicked, page,
        [page, &session, &document] {
            const QString skillFile = session.skillFileOf(document);
            const QString path = skillFile.isEmpty() ? document.path() : skillFile;
            deleteAfterAsking(
                session, *page,
                Tr::tr("All earlier versions of %1 and of its files will be deleted. This cannot be undone.")
                    .arg(inQuotes(skillFile.isEmpty() ? document.title() : nameFromPath(path))),
                [path](const Inventory &inventory) { return clearPast(inventory, path); });
        });
    QPushButton *const restore = named(page->addButton(Tr::tr("Restore this version"), "primary"), "restore");
    QObject::connect(restore, &QPushButton::clicked, page, [=, &session, &document] {
        emit page->finished();
        restoreVersion(session, document, versions.at(list->currentRow()));
    });
    list->setCurrentRow(0);
    return page;
}

Page *conflictPage(Session &session, Document &document)
{
    auto *const page = named(new Page(Tr::tr("Two versions of %1").arg(document.title()),
                                      Tr::tr("Underlined words are only in yours, struck-out words only in theirs. "
                                             "Whichever you keep, the other goes to History.")),
                             "conflictPage");
    QObject::connect(&document, &QObject::destroyed, page, &Page::finished);
    auto *const view = named(new TextView(Tr::tr("The two versions")), "comparison");
    view->addComparison(TextFile(document.theirs().value_or(QByteArray())).text(), document.text());
    view->rewind();
    page->setContent(view);
    page->addCloseButton(Tr::tr("Decide later"));
    QObject::connect(page->addCloseButton(Tr::tr("Take theirs")), &QPushButton::clicked, page,
                     [&] { succeeded(session, document.takeTheirs()); });
    QObject::connect(page->addCloseButton(Tr::tr("Keep mine")), &QPushButton::clicked, page,
                     [&] { keepMine(session, document); });
    return page;
}

Page *removedPage(Session &session)
{
    auto *const page = named(new Page(Tr::tr("Removed skills and files"),
                                      Tr::tr("Whatever was removed or replaced is kept whole, for a year.")),
                             "removedPage");
    page->addCloseButton(Tr::tr("Close"));
    const QList<Removal> removals = session.history().listedRemovals();
    if (removals.isEmpty()) {
        page->setContent(emptyState(Tr::tr("Nothing has been removed"),
                                    Tr::tr("When you remove a skill, you can put it back from here.")));
        return page;
    }
    auto *const list = named(new QListWidget, "removals", Tr::tr("Removed skills and files"));
    for (const Removal &removal : removals)
        list->addItem(removal.name.simplified() + u" · " + whenText(removal.time) + u'\n'
                      + session.environment().displayed(removal.path));
    list->setCurrentRow(0);
    page->setContent(list);
    QObject::connect(
        named(page->addButton(Tr::tr("Delete…")), "deleteRemoval"), &QPushButton::clicked, page, [=, &session] {
            const Removal &removal = removals.at(list->currentRow());
            deleteAfterAsking(
                session, *page,
                Tr::tr("What is kept here of %1 will be deleted. This cannot be undone.").arg(inQuotes(removal.name)),
                [removal](const Inventory &inventory) { return deleteForGood(inventory.environment(), {removal}); });
        });
    QObject::connect(named(page->addButton(Tr::tr("Put back"), "primary"), "putBack"), &QPushButton::clicked, page,
                     [=, &session] {
                         emit page->finished();
                         putBack(session, removals.at(list->currentRow()));
                     });
    return page;
}

} // namespace skillwright

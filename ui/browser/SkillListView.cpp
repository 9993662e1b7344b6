#include "ui/browser/SkillListView.h"

#include "core/destinations/Export.h"
#include "ui/browser/BrowserDelegate.h"
#include "ui/browser/BrowserModel.h"
#include "ui/common/Widgets.h"
#include "ui/session/Applying.h"

#include <QClipboard>
#include <QDrag>
#include <QGuiApplication>
#include <QKeyEvent>

namespace skillwright {

namespace {

Result<QList<PackedSkill>> packedForDragging(const Environment &environment, const QStringList &paths)
{
    // Each is searched for keys before the drag can start.
    constexpr qsizetype maxDraggedOut = 50;
    if (paths.size() > maxDraggedOut)
        return Error{ErrorCode::Refused, Tr::tr("To hand over more than %1 skills, use Send to.").arg(maxDraggedOut)};
    QList<PackedSkill> packedSkills;
    for (const QString &path : paths) {
        const Result<PackedSkill> packed = packSkill(environment, path, plainZip(), false);
        if (!packed)
            return packed.error();
        if (!packed->secrets.isEmpty())
            return Error{
                ErrorCode::Refused,
                Tr::tr("%1 has a key or password pasted into it, so it was not handed over. “Send to” shows where.")
                    .arg(inQuotes(packed->name))};
        packedSkills += *packed;
    }
    return packedSkills;
}

} // namespace

SkillListView::SkillListView(Session &session, BrowserModel &model)
    : m_session(session)
    , m_model(model)
{
    setLook(this, "clear");
    setModel(&model);
    setItemDelegate(new BrowserDelegate(model, session, this));
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
}

QStringList SkillListView::selectedSkills() const
{
    QStringList paths;
    for (const QModelIndex &index : selectedIndexes()) {
        if (m_model.rowAt(index).skill)
            paths += m_model.rowAt(index).key;
    }
    return paths;
}

std::optional<DropZone> SkillListView::zoneAt(QPoint point) const
{
    const QPoint inside = viewport()->mapFrom(window(), point);
    const QModelIndex index = isVisible() && viewport()->rect().contains(inside) ? indexAt(inside) : QModelIndex();
    if (!index.isValid() || m_model.rowAt(index).tier.isEmpty())
        return std::nullopt;
    const Result<Root> root = m_session.setup().writableRoot(m_model.rowAt(index).tier);
    if (!root)
        return std::nullopt;
    const auto isGroup = [this](int row) { return m_model.rowAt(m_model.index(row)).kind == BrowserRow::Kind::Group; };
    int first = index.row();
    int last = index.row();
    while (!isGroup(first))
        --first;
    while (last + 1 < m_model.rowCount() && !isGroup(last + 1))
        ++last;
    const QRect area =
        visualRect(m_model.index(first)).united(visualRect(m_model.index(last))).intersected(viewport()->rect());
    return DropZone{root->tier, root->title, area.translated(point - inside)};
}

void SkillListView::prepareDrag(const std::function<void(std::unique_ptr<DraggedSkills>)> &then)
{
    const QStringList paths = selectedSkills();
    m_packing.run([environment = m_session.environment(), paths] { return packedForDragging(environment, paths); },
                  [this, paths, then](const Result<QList<PackedSkill>> &packed) {
                      m_refusal = packed ? std::nullopt : std::optional(packed.error());
                      std::function<QString()> makeZip;
                      if (packed)
                          makeZip = [this, packed] { return zipOf(*packed); };
                      then(std::make_unique<DraggedSkills>(paths, makeZip));
                  });
}

void SkillListView::startDrag(Qt::DropActions)
{
    if (selectedSkills().isEmpty() || m_packing.isBusy())
        return;
    prepareDrag([this](std::unique_ptr<DraggedSkills> skills) {
        if (!QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
            return;
        auto *const drag = new QDrag(this);
        drag->setMimeData(skills.release());
        drag->setPixmap(viewport()->grab(visualRect(currentIndex())));
        setState(NoState);
        if (drag->exec(Qt::CopyAction) == Qt::IgnoreAction && m_refusal)
            emit m_session.noticed({Tone::Warning, m_refusal->message});
    });
}

void SkillListView::keyPressEvent(QKeyEvent *event)
{
    const QList<Source> pasted =
        event->matches(QKeySequence::Paste) ? sourcesIn(QGuiApplication::clipboard()->mimeData()) : QList<Source>();
    if (pasted.isEmpty())
        QListView::keyPressEvent(event);
    else
        emit m_session.installRequested({pasted});
}

QString SkillListView::zipOf(const QList<PackedSkill> &packedSkills)
{
    if (!m_zips)
        m_zips.emplace();
    QString zip = m_zips->filePath((packedSkills.size() == 1 ? packedSkills.first().name : u"skills"_s) + u".zip");
    QFile::remove(zip);
    QStringList remarks;
    for (const PackedSkill &packed : packedSkills)
        remarks += packed.privateFiles.isEmpty() ? QStringList() : packed.remarks();
    if (!remarks.isEmpty())
        emit m_session.noticed({Tone::Neutral, remarks.join(u' ')});
    Progress progress;
    return m_zips->isValid()
                   && succeeded(m_session,
                                writePackedSkills(m_session.environment(), packedSkills, plainZip(), zip, progress))
               ? zip
               : QString();
}

} // namespace skillwright

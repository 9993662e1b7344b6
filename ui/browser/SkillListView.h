#pragma once

#include "core/destinations/Export.h"
#include "ui/common/Drops.h"
#include "ui/common/LatestTask.h"

#include <QListView>
#include <QTemporaryDir>

namespace skillwright {

class BrowserModel;
class Session;

/// The browser's list, with what can be done to several skills at once: dragging them, and their menu.
class SkillListView : public QListView
{
    Q_OBJECT

public:
    SkillListView(Session &session, BrowserModel &model);

    QStringList selectedSkills() const;

    /// The writable tier at a point of the window.
    std::optional<DropZone> zoneAt(QPoint point) const;

    /// Searches the selected skills for keys, off the window's thread.
    void prepareDrag(const std::function<void(std::unique_ptr<DraggedSkills>)> &then);

protected:
    void startDrag(Qt::DropActions actions) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString zipOf(const QList<PackedSkill> &packedSkills);

    Session &m_session;
    BrowserModel &m_model;
    LatestTask<Result<QList<PackedSkill>>> m_packing;
    std::optional<Error> m_refusal;      ///< Why the skills that are being dragged cannot leave the window.
    std::optional<QTemporaryDir> m_zips; ///< Whoever took a drop may still be reading it, so they stay until the end.
};

} // namespace skillwright

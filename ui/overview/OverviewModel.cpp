#include "ui/overview/OverviewModel.h"

#include "core/base/Strings.h"
#include "ui/common/SteadyOrder.h"
#include "ui/common/Widgets.h"

#include <QDir>

#include <algorithm>

namespace skillwright {
namespace {

QString usesText(std::optional<qsizetype> uses)
{
    if (!uses)
        return {};
    return *uses == 0 ? Tr::tr("Not used") : Tr::tr("%Ln time(s)", nullptr, int(*uses));
}

QString testsText(const std::optional<TestTally> &tests)
{
    if (!tests)
        return {};
    if (tests->total == 0)
        return Tr::tr("No tests");
    // An estimate is neither a pass nor a failure.
    if (tests->passed + tests->failed == 0)
        return Tr::tr("%Ln not checked", nullptr, int(tests->total));
    return Tr::tr("%1 of %2").arg(grouped(tests->passed), grouped(tests->total));
}

std::pair<qint64, QString> sortKeyOf(const OverviewSkill &skill, int column)
{
    const TestTally tests = skill.tests.value_or(TestTally());
    switch (column) {
    case OverviewModel::PlacesColumn: return {skill.places.size(), skill.places.first().title};
    case OverviewModel::UsesColumn: return {skill.uses.value_or(-1), {}};
    case OverviewModel::RoomColumn: return {skill.room, {}};
    case OverviewModel::TestsColumn: return {(qint64(tests.failed) << 32) + tests.total, {}};
    default: return {0, skill.key};
    }
}

} // namespace

void OverviewModel::setOverview(const Overview &overview, const QList<Suggestion> &suggestions)
{
    m_notes.clear();
    for (const Suggestion &suggestion : suggestions) {
        const bool saysMore = suggestion.isAboutOneSkill() && suggestion.kind != Suggestion::Kind::Unused
                              && suggestion.kind != Suggestion::Kind::OlderCopies;
        for (const QString &key : suggestion.skills) {
            if (QString &note = m_notes[key]; note.isEmpty() && saysMore)
                note = suggestion.sentence;
        }
    }
    m_largestRoom = overview.skills.isEmpty() ? 0 : std::ranges::max(overview.skills, {}, &OverviewSkill::room).room;

    const QStringList wanted = keysOf(overview);
    const auto hasNewRows = [&] {
        const QSet<QString> shown(m_keys.cbegin(), m_keys.cend());
        return std::ranges::any_of(wanted, [&](const QString &key) { return !shown.contains(key); });
    };
    m_overview = overview;
    if (wanted == m_keys || hasNewRows()) {
        setKeys(wanted);
    } else {
        const std::vector<QString> steady =
            inSteadyOrder(std::vector(wanted.begin(), wanted.end()), m_keys, std::identity());
        setKeys({steady.begin(), steady.end()});
    }
}

void OverviewModel::setFilter(const Filter &filter)
{
    m_filter = filter;
    setKeys(keysOf(m_overview));
}

void OverviewModel::setFound(const std::optional<QStringList> &keys)
{
    m_found = keys;
    m_sortsFound = false;
    setKeys(keysOf(m_overview));
}

void OverviewModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    m_sortsFound = true;
    setKeys(keysOf(m_overview));
}

QStringList OverviewModel::keysOf(const Overview &overview) const
{
    std::vector<const OverviewSkill *> skills;
    if (m_found)
        std::ranges::transform(*m_found, std::back_inserter(skills),
                               [&](const QString &key) { return overview.find(key); });
    else
        std::ranges::transform(overview.skills, std::back_inserter(skills),
                               [](const OverviewSkill &skill) { return &skill; });
    std::erase_if(skills, [this](const OverviewSkill *skill) { return !skill || (m_filter && !m_filter(*skill)); });
    if (!m_found || m_sortsFound) {
        const auto isBefore = [this](const OverviewSkill *one, const OverviewSkill *other) {
            if (m_sortOrder == Qt::DescendingOrder)
                std::swap(one, other);
            return sortKeyOf(*one, m_sortColumn) < sortKeyOf(*other, m_sortColumn);
        };
        if (!std::ranges::is_sorted(skills, isBefore))
            std::ranges::stable_sort(skills, isBefore);
    }
    QStringList keys;
    std::ranges::transform(skills, std::back_inserter(keys), &OverviewSkill::key);
    return keys;
}

void OverviewModel::setKeys(const QStringList &keys)
{
    if (keys == m_keys) {
        if (!keys.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_keys = keys;
    m_ticked &= QSet(keys.begin(), keys.end());
    endResetModel();
    emit ticksChanged();
}

QString OverviewModel::secondLineOf(const OverviewSkill &skill) const
{
    constexpr qsizetype longest = 600;
    const QString note = m_notes.value(skill.key);
    const SkillPlace &place = skill.worstPlace();
    const bool isExplained = place.status == Status::Ready || place.status == Status::Off;
    const QString &standing = isExplained ? skill.description : place.reason;
    return (note.isEmpty() ? standing : note).left(longest).simplified();
}

QStringList OverviewModel::ticked() const
{
    QStringList keys;
    std::ranges::copy_if(m_keys, std::back_inserter(keys),
                         [this](const QString &key) { return m_ticked.contains(key); });
    return keys;
}

void OverviewModel::setTicked(int firstRow, int lastRow, bool isTicked)
{
    for (int row = firstRow; row <= lastRow; ++row) {
        if (isTicked)
            m_ticked += m_keys[row];
        else
            m_ticked -= m_keys[row];
    }
    if (firstRow <= lastRow)
        emit dataChanged(index(firstRow, 0), index(lastRow, ColumnCount - 1));
    emit ticksChanged();
}

int OverviewModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_keys.size());
}

int OverviewModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant OverviewModel::data(const QModelIndex &index, int role) const
{
    const OverviewSkill &skill = skillAt(index);
    switch (role) {
    case Qt::DisplayRole: return textOf(skill, index.column());
    case Qt::ToolTipRole: return plainToolTip(toolTipOf(skill, index.column()));
    case Qt::AccessibleTextRole: return textOf(skill, std::max<int>(index.column(), SkillColumn));
    case Qt::AccessibleDescriptionRole:
        return index.column() == SkillColumn ? titleOf(skill.worstPlace().status) + u". " + secondLineOf(skill)
                                             : QString();
    case Qt::CheckStateRole:
        if (index.column() != TickColumn)
            return {};
        return m_ticked.contains(skill.key) ? Qt::Checked : Qt::Unchecked;
    default: return {};
    }
}

QString OverviewModel::textOf(const OverviewSkill &skill, int column) const
{
    QStringList places;
    switch (column) {
    case SkillColumn: return skill.name.left(200).simplified();
    case PlacesColumn:
        std::ranges::transform(skill.places, std::back_inserter(places), &SkillPlace::label);
        return places.join(u", ");
    case UsesColumn: return usesText(skill.uses);
    case RoomColumn: return skill.room > 0 ? Tr::tr("About %Ln token(s)", nullptr, int(skill.room)) : QString();
    case TestsColumn: return testsText(skill.tests);
    default: return {};
    }
}

QString OverviewModel::toolTipOf(const OverviewSkill &skill, int column) const
{
    if (column == SkillColumn)
        return skill.name + u'\n' + secondLineOf(skill);
    QStringList lines;
    for (const SkillPlace &place : column == PlacesColumn ? skill.places : QList<SkillPlace>())
        lines +=
            place.agent ? Tr::tr("%1: %2").arg(place.label(), QDir::toNativeSeparators(place.path)) : place.label();
    return lines.isEmpty() ? textOf(skill, column) : lines.join(u'\n');
}

QVariant OverviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && section == RoomColumn)
        return plainToolTip(Tr::tr("How much it takes of the list of skills that the agent reads in every chat."));
    if (role != Qt::DisplayRole)
        return {};
    const QString title = QStringList{{},
                                      Tr::tr("Skill"),
                                      Tr::tr("Where it is"),
                                      Tr::tr("Used in 30 days"),
                                      Tr::tr("Room it takes"),
                                      Tr::tr("Tests")}[section];
    if (section != m_sortColumn || (m_found && !m_sortsFound))
        return title;
    return title + (m_sortOrder == Qt::AscendingOrder ? u" ▴" : u" ▾");
}

} // namespace skillwright

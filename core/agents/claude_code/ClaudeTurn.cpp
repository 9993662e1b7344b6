#include "core/agents/claude_code/ClaudeTurn.h"

#include "core/agents/Descriptions.h"
#include "core/agents/claude_code/ClaudeArguments.h"
#include "core/agents/claude_code/ClaudeMemory.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QRegularExpression>

namespace skillwright::claude_code {
namespace {

/// Columns on a terminal: `é` takes one, `日` and an emoji two.
qsizetype displayWidthOf(QStringView text)
{
    qsizetype width = 0;
    for (const QChar c : text) {
        const char16_t unit = c.unicode();
        const bool isWide = (unit >= 0x1100 && unit <= 0x115F) || (unit >= 0x2E80 && unit <= 0xA4CF)
                            || (unit >= 0xAC00 && unit <= 0xD7A3) || (unit >= 0xF900 && unit <= 0xFAFF)
                            || (unit >= 0xFE30 && unit <= 0xFE6F) || (unit >= 0xFF00 && unit <= 0xFF60)
                            || (unit >= 0xFFE0 && unit <= 0xFFE6);
        if (unit < 0x300 || !(c.isMark() || c.category() == QChar::Other_Format))
            width += isWide ? 2 : 1;
    }
    return width;
}

bool isOlder(const QString &model)
{
    return model.contains(u"-4-");
}

/// The `name` fields that are shown beside their folders and work as commands too.
QHash<const Skill *, QString> labelsOf(const Library &library)
{
    QHash<const Skill *, QString> labels;
    QSet<QString> taken;
    for (const Skill &skill : library.listing()) {
        const QString label = skill.fields().text(Field::Label);
        if (label.isEmpty() || label.contains(u' ') || label.contains(u'<') || label.contains(u'>'))
            continue;
        if (taken.isEmpty()) {
            for (const Skill &other : library.listing())
                taken += other.name();
        }
        if (!taken.contains(label))
            labels.insert(&skill, label);
        taken += label;
    }
    return labels;
}

class Composer
{
public:
    Composer(const Settings &settings, const Library &library, const Request::Options &options)
        : m_settings(settings)
        , m_library(library)
        , m_isOlder(isOlder(settings.model.in(options)))
        , m_labels(labelsOf(library))
        , m_turn(startTurn(library, listedVerdict()))
    {
        m_turn.modelChooses = true;
        m_listing = listing();
        if (m_isOlder && !m_listing.isEmpty())
            m_listing = Segments{Segment::frame(u"<system-reminder>\n"_s)} << m_listing
                                                                           << Segment::frame(u"</system-reminder>"_s);
        m_listing = underLabel(Tr::tr("List of skills"), m_listing);
    }

    Turn turnFor(const Request &request)
    {
        const QList<Message> own = ownMessages(request.message);
        if (own.isEmpty())
            return std::move(m_turn);
        if (m_isOlder && !m_listing.isEmpty())
            m_turn.messages += Message{u"user"_s, m_listing};
        if (const Segments memory = memoryBlock(m_library, m_settings.homeFolder, m_turn); !memory.isEmpty())
            m_turn.messages += Message{u"user"_s, memory};
        m_turn.messages += own;
        if (!m_isOlder && !m_listing.isEmpty())
            m_turn.messages += Message{u"system"_s, m_listing};
        m_turn.caveats.removeDuplicates();
        return std::move(m_turn);
    }

private:
    Segments listing()
    {
        Segments entries;
        QList<const Skill *> listed;
        qint64 used = m_settings.shippedLength - (m_settings.shippedLength > 0 ? 0 : 1);
        for (const Skill &skill : m_library.listing()) {
            if (!m_settings.isListed(skill)) {
                m_turn.verdictOf(m_library, skill) = onRequestVerdict();
                continue;
            }
            listed += &skill;
            entries +=
                Segment::of(skill, u"- " + skill.name()
                                       + (m_labels.contains(&skill) ? u" (" + m_labels[&skill] + u')' : QString()));
            used += displayWidthOf(entries.last().text) + 1;
        }
        const qint64 limit = m_settings.fixedBudget.value_or(
            qint64(std::floor((m_isOlder ? 800'000 : 3'000'000) * m_settings.budgetFraction + 1e-6)));
        for (qsizetype i = 0; i < listed.size(); ++i) {
            used += addText(*listed[i], entries[i], limit - used);
            entries[i].text += u'\n';
        }
        m_turn.budget = {std::max<qint64>(used, 0), limit, Budget::Unit::Characters, m_settings.shippedLength};
        if (m_settings.shippedLength > 0)
            entries << Segment::slot(m_settings.shippedLength) << Segment::frame(u"\n"_s);
        return entries.isEmpty() ? entries : Segments{Segment::slot(63), Segment::frame(u"\n\n"_s)} << entries;
    }

    /// An entry gets its whole text or none. Returns the width that it took.
    qint64 addText(const Skill &skill, Segment &entry, qint64 room)
    {
        Verdict &verdict = m_turn.verdictOf(m_library, skill);
        if (m_settings.overrideFor(skill) == u"name-only") {
            verdict.reason = Tr::tr("The configuration lists it by name only");
            return 0;
        }
        QString text = skill.file->terms.first();
        if (text.size() > m_settings.longestEntry) {
            entry.dropped = text.sliced(std::max<qint64>(m_settings.longestEntry - 1, 0));
            text = text.chopped(entry.dropped.size()) + u'…';
        }
        // Once the list is full, thousands of texts need not be measured.
        const qint64 width = room < 3 ? room + 1 : displayWidthOf(text) + 2;
        if (width > room) {
            entry.dropped = text;
            text.clear();
            if (m_settings.shippedLength > 0)
                m_turn.caveats = {Tr::tr(
                    "When the list is too long, the agent favours its own skills and those used most, so the cuts may fall elsewhere.")};
        } else {
            entry.text += u": " + text;
        }
        verdict.shown = text;
        verdict.isCut = !entry.dropped.isEmpty();
        if (verdict.isCut)
            verdict.reason = cutReason(text.size());
        return text.isEmpty() ? 0 : width;
    }

    const Skill *calledBy(const QString &command) const
    {
        for (const Skill &skill : m_library.skills()) {
            const bool isKnown = skill.isLoaded()
                                 || (skill.status == Status::Off && m_library.rootOf(skill).asideFrom.isEmpty()
                                     && !skill.fields().has(Field::Paths));
            if (isKnown && (skill.name() == command || m_labels.value(&skill) == command))
                return &skill;
        }
        return nullptr;
    }

    /// Empty if the agent sends nothing.
    QList<Message> ownMessages(const QString &message)
    {
        static const QRegularExpression command(uR"(^/(\S+)(.*))"_s, QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpressionMatch match = command.match(message);
        const Skill *const skill = match.hasMatch() ? calledBy(match.captured(1)) : nullptr;
        if (!skill) {
            if (match.hasMatch()) {
                m_turn.notes += Tr::tr("There is no skill called %1.").arg(inQuotes(match.captured(1)));
                m_turn.caveats += Tr::tr("The agent puts a notice of its own before an unknown command.");
            }
            return {userMessage(message)};
        }
        if (!skill->isLoaded() || !skill->fields().flag(Field::UserInvocable).value_or(true)) {
            m_turn.notes +=
                Tr::tr("Nothing is sent: %1 cannot be started by typing its name.").arg(inQuotes(skill->name()));
            return {};
        }

        const QString arguments = match.captured(2).trimmed();
        const QString tags = u"<command-message>" + skill->name() + u"</command-message>\n<command-name>/"
                             + skill->name() + u"</command-name>\n"
                             + (arguments.isEmpty() ? QString() : u"<command-args>" + arguments + u"</command-args>\n");
        Segments instructions{
            withArguments(*skill, m_library.bodyOf(*skill), arguments, m_library.environment(), m_turn)};
        if (ownsItsFolder(skill->path()))
            instructions.prepend(
                Segment::frame(u"Base directory for this skill: " + folderOf(skill->path()) + u"\n\n"));
        m_turn.trigger(m_library, *skill, Tr::tr("Asked for with /%1").arg(match.captured(1)), lengthOf(instructions));
        m_turn.verdictOf(m_library, *skill).matches += Range{0, match.capturedEnd(1)};
        if (skill->fields().has(Field::Tools))
            m_turn.notes += Tr::tr("The skill lets the agent use %1 without asking. Other tools stay available.")
                                .arg(allOf(skill->fields().list(Field::Tools)));
        return {{u"user"_s, {{Segment::Source::Frame, tags, Tr::tr("Your command")}}}, {u"user"_s, instructions}};
    }

    Settings m_settings;
    const Library &m_library;
    bool m_isOlder;
    QHash<const Skill *, QString> m_labels;
    Turn m_turn;
    Segments m_listing;
};

} // namespace

bool Settings::isListed(const Skill &skill) const
{
    return !skill.fields().flag(Field::OnlyOnRequest).value_or(false) && overrideFor(skill) != u"user-invocable-only";
}

QString listingTextOf(const FieldValues &fields)
{
    static const QRegularExpression breaks(uR"([\r\n\t\x{200b}\x{2028}\x{2029}]+)"_s);
    const QString when = fields.text(Field::WhenToUse).trimmed();
    QString text = fields.text(Field::Description).trimmed() + (when.isEmpty() ? QString() : u" - " + when);
    return text.replace(breaks, u" "_s).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    return fromCopiesOf(Composer(settings, library, options));
}

} // namespace skillwright::claude_code

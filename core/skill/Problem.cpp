#include "core/skill/Problem.h"

#include "core/base/Strings.h"

namespace skillwright {
namespace {

struct RuleEntry
{
    QLatin1StringView id;
    Level level = Level::Warning;
};

RuleEntry entryOf(Rule rule)
{
    switch (rule) {
    case Rule::HeaderMissing: return {"header-missing"_L1};
    case Rule::HeaderUnclosed: return {"header-unclosed"_L1};
    case Rule::HeaderNotFirst: return {"header-not-first"_L1};
    case Rule::BlankBeforeHeader: return {"blank-before-header"_L1};
    case Rule::WrappedInFence: return {"wrapped-in-fence"_L1};
    case Rule::HeaderDashes: return {"header-dashes"_L1};
    case Rule::HeaderPastLimit: return {"header-past-limit"_L1, Level::Error};
    case Rule::HeaderUnreadable: return {"header-unreadable"_L1};
    case Rule::UnquotedValue: return {"unquoted-value"_L1};
    case Rule::WrappedValue: return {"wrapped-value"_L1};
    case Rule::UnclosedQuote: return {"unclosed-quote"_L1};
    case Rule::UnclosedBracket: return {"unclosed-bracket"_L1};
    case Rule::CurlyQuotes: return {"curly-quotes"_L1};
    case Rule::TabIndentation: return {"tab-indentation"_L1};
    case Rule::BadIndentation: return {"bad-indentation"_L1};
    case Rule::MissingSpace: return {"missing-space"_L1};
    case Rule::BadEscape: return {"bad-escape"_L1};
    case Rule::AccidentalEscape: return {"accidental-escape"_L1};
    case Rule::RepeatedKey: return {"repeated-key"_L1};
    case Rule::TextLost: return {"text-lost"_L1};
    case Rule::WrongType: return {"wrong-type"_L1};
    case Rule::KeyNearMiss: return {"key-near-miss"_L1};
    case Rule::NameMissing: return {"name-missing"_L1};
    case Rule::NameForm: return {"name-form"_L1};
    case Rule::NameUnlikeFolder: return {"name-unlike-folder"_L1};
    case Rule::DescriptionMissing: return {"description-missing"_L1};
    case Rule::DescriptionTooLong: return {"description-too-long"_L1};
    case Rule::DescriptionTooShort: return {"description-too-short"_L1, Level::Tip};
    case Rule::SameName: return {"same-name"_L1};
    case Rule::NameTaken: return {"name-taken"_L1};
    case Rule::FileUnreadable: return {"file-unreadable"_L1, Level::Error};
    case Rule::ByteOrderMark: return {"byte-order-mark"_L1};
    case Rule::Utf16: return {"utf-16"_L1};
    case Rule::NotUtf8: return {"not-utf-8"_L1};
    case Rule::FileName: return {"file-name"_L1};
    case Rule::FolderTooDeep: return {"folder-too-deep"_L1};
    case Rule::Misplaced: return {"misplaced"_L1, Level::Error};
    case Rule::NoSkillFile: return {"no-skill-file"_L1};
    case Rule::BodyEmpty: return {"body-empty"_L1};
    case Rule::BrokenTable: return {"broken-table"_L1, Level::Tip};
    case Rule::UnclosedCodeFence: return {"unclosed-code-fence"_L1, Level::Tip};
    case Rule::MergeConflict: return {"merge-conflict"_L1};
    case Rule::LinkMissing: return {"link-missing"_L1};
    case Rule::LinkCase: return {"link-case"_L1};
    case Rule::FileUnmentioned: return {"file-unmentioned"_L1, Level::Tip};
    case Rule::OverBudget: return {"over-budget"_L1};
    case Rule::NeverTriggers: return {"never-triggers"_L1};
    case Rule::AlwaysTriggers: return {"always-triggers"_L1};
    case Rule::Clash: return {"clash"_L1, Level::Tip};
    case Rule::KeywordRepeated: return {"keyword-repeated"_L1, Level::Tip};
    case Rule::KeywordCommon: return {"keyword-common"_L1};
    case Rule::UnknownSystem: return {"unknown-system"_L1};
    case Rule::UnknownCapability: return {"unknown-capability"_L1};
    case Rule::ProgramWithArguments: return {"program-with-arguments"_L1};
    case Rule::VariableWithValue: return {"variable-with-value"_L1};
    case Rule::AgentRefuses: return {"agent-refuses"_L1, Level::Error};
    case Rule::AgentMisreads: return {"agent-misreads"_L1};
    case Rule::FieldRefused: return {"field-refused"_L1};
    case Rule::FieldIgnored: return {"field-ignored"_L1, Level::Tip};
    case Rule::DropsOtherSkills: return {"drops-other-skills"_L1, Level::Error};
    case Rule::DollarAmount: return {"dollar-amount"_L1};
    case Rule::DescriptionCut: return {"description-cut"_L1};
    case Rule::WorkspaceCut: return {"workspace-cut"_L1};
    }
    Q_UNREACHABLE();
}

} // namespace

QString idOf(Level level)
{
    switch (level) {
    case Level::Error: return u"error"_s;
    case Level::Warning: return u"warning"_s;
    case Level::Tip: return u"tip"_s;
    }
    Q_UNREACHABLE();
}

QString titleOf(Level level)
{
    switch (level) {
    case Level::Error: return Tr::tr("Won't load");
    case Level::Warning: return Tr::tr("May not work");
    case Level::Tip: return Tr::tr("Tip");
    }
    Q_UNREACHABLE();
}

QString Problem::verdict() const
{
    return isForOtherAgents ? Tr::tr("In other agents") : titleOf(level);
}

QString idOf(Rule rule)
{
    return entryOf(rule).id;
}

Level defaultLevelOf(Rule rule)
{
    return entryOf(rule).level;
}

} // namespace skillwright

#include "core/overview/Room.h"

#include <algorithm>

namespace skillwright {

std::vector<RoomShare> roomSharesIn(const Library &library, const Turn &turn)
{
    std::vector<RoomShare> shares;
    const bool hasList = turn.listsSkills();
    for (const Skill &skill : library.listing()) {
        const Verdict &verdict = turn.verdicts[library.indexOf(skill)];
        if (verdict.outcome == Outcome::Triggered && !hasList)
            shares.push_back({&skill, verdict.tokens, false});
        else if (verdict.outcome == Outcome::Listed || verdict.isCut || !verdict.shown.isEmpty())
            shares.push_back({&skill, tokensFor(skill.name().size() + verdict.shown.size()), verdict.isCut});
    }
    std::ranges::stable_sort(shares, std::greater(), &RoomShare::tokens);
    return shares;
}

} // namespace skillwright

#pragma once

#include "core/prompt/Turn.h"

namespace skillwright {

/// What one skill takes of an agent's room for skills.
struct RoomShare
{
    const Skill *skill;
    qint64 tokens;
    bool isCut;
};

/// The skills that take any in a turn, the largest first: their lines in the list, or their instructions if the agent
/// has no list.
std::vector<RoomShare> roomSharesIn(const Library &library, const Turn &turn);

} // namespace skillwright

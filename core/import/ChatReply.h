#pragma once

#include <QString>

#include <optional>

namespace skillwright {

/// The skill in a chatbot's reply, without what is said before and after it. Nothing if the text holds no skill, or
/// is one already.
std::optional<QString> skillInsideReply(const QString &reply);

} // namespace skillwright

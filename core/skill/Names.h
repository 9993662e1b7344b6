#pragma once

#include <QString>

#include <functional>

namespace skillwright {

constexpr qsizetype LongestName = 64;
constexpr qsizetype LongestDescription = 1024;

/// Whether the name has the form that the Agent Skills standard asks for: small letters of any script, digits,
/// and single hyphens between them.
bool isWellFormedName(const QString &name);

/// The well-formed name nearest to a title: "Refunds & Returns" gives `refunds-returns`. Empty if it has no letters.
QString nameFromTitle(const QString &title);

/// The other way, for a first heading: `refunds-returns` gives "Refunds returns".
QString titleFromName(const QString &name);

/// `name`, or else the first of `name-2`, `name-3`, … for which `isUsed` is false.
QString unusedName(const QString &name, const std::function<bool(const QString &)> &isUsed);

} // namespace skillwright

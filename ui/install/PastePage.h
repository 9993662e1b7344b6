#pragma once

#include <functional>

namespace skillwright {

class Page;
class Session;
struct InstallRequest;
struct Source;

/// Asks for a web address or a skill's text, and hands it to the review.
Page *pastePage(Session &session, const std::function<InstallRequest(const Source &)> &requestFor = {});

} // namespace skillwright

#pragma once

namespace skillwright {

class Page;
class Session;

/// The configuration that lets an MCP agent use this library, to copy.
Page *servePage(const Session &session);

} // namespace skillwright

#include "app/cli/Command.h"
#include "core/serve/McpServer.h"

namespace skillwright::cli {
namespace {

Reply serve(const Call &call)
{
    McpServer server({call.setup.agent, call.setup.environment});
    // Qt's size counts a closing zero, and one more byte shows that the limit is passed.
    constexpr qint64 pieceBytes = McpServer::MaxLineBytes + 2;
    bool startsLine = true;
    for (QByteArray piece; !(piece = call.console.input.readLine(pieceBytes)).isEmpty();
         startsLine = piece.endsWith('\n')) {
        if (startsLine)
            writeNow(call.console.output, server.answer(piece));
    }
    return {QJsonObject(), QString()};
}

} // namespace

Command serveCommand()
{
    return {u"serve"_s, {}, Tr::tr("Serve the skills to an agent, as an MCP server on standard input and output."),
            0,          0,  serve};
}

} // namespace skillwright::cli

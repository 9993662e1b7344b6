#include "app/cli/Command.h"
#include "app/cli/Interruption.h"
#include "core/sources/Catalogues.h"

namespace skillwright::cli {

namespace {

/// Goes on to further pages until there are enough. Only a missing cursor ends a list; a short page does not.
Result<QList<CatalogueEntry>> entriesFor(const Call &call, CatalogueSearch &search, const QString &address,
                                         Progress &progress)
{
    constexpr int maxPages = 10;
    const qsizetype limit = call.option(u"limit"_s).toInt() > 0 ? call.option(u"limit"_s).toInt() : 30;
    QList<CatalogueEntry> entries;
    QString cursor;
    for (int pages = 0; pages == 0 || (!cursor.isEmpty() && entries.size() < limit && pages < maxPages); ++pages) {
        const Result<CataloguePage> page =
            search.search(call.setup, address, call.arguments.join(u' ').trimmed(), cursor, progress);
        if (!page)
            return page.error();
        entries += page->entries;
        cursor = page->cursor;
    }
    return entries.mid(0, limit);
}

QString entryAsText(const CatalogueEntry &entry, const QString &lookalike)
{
    QStringList facts{entry.name, entry.publisher, titleOf(entry.verdict)};
    if (!lookalike.isEmpty())
        facts += Tr::tr("You have %1").arg(lookalike);
    facts.removeAll(QString());
    const QString how =
        entry.source.location.isEmpty() ? Tr::tr("It cannot be installed from here.") : entry.source.toArgument();
    return facts.join(u" · ").simplified() + u"\n  " + entry.description.simplified().left(300) + u"\n  " + how;
}

Reply findSkills(const Call &call)
{
    QStringList catalogues;
    for (const QString &argument : call.options(u"catalogue"_s))
        catalogues += Source::fromArgument(argument, absolutePath(u"."_s)).location;
    Interruption interruption;
    CatalogueSearch search({.allowsHttp = call.isSet(u"allow-http"_s)});
    QJsonArray skills;
    QStringList lines;
    QStringList failures;
    for (const QString &address : catalogues.isEmpty() ? chosenCatalogues(call.setup.environment) : catalogues) {
        const Result<QList<CatalogueEntry>> entries = entriesFor(call, search, address, interruption.progress());
        if (!entries) {
            failures += Tr::tr("%1: %2").arg(catalogueTitle(address), entries.error().message);
            continue;
        }
        const QStringList lookalikes = lookalikesOf(*entries, call.inventory().library());
        for (qsizetype i = 0; i < entries->size(); ++i) {
            const CatalogueEntry &entry = entries->at(i);
            skills += QJsonObject{{u"name"_s, entry.name},
                                  {u"description"_s, entry.description},
                                  {u"install"_s, entry.source.toArgument()},
                                  {u"publisher"_s, entry.publisher},
                                  {u"catalogue"_s, catalogueTitle(address)},
                                  {u"verdict"_s, idOf(entry.verdict)},
                                  {u"plugin"_s, entry.isPlugin},
                                  {u"similarTo"_s, lookalikes[i]}};
            lines += entryAsText(entry, lookalikes[i]);
        }
    }
    Reply reply({{u"skills"_s, skills}},
                lines.isEmpty() && failures.isEmpty() ? Tr::tr("Nothing was found.") : lines.join(u"\n\n"));
    reply.error = failures.join(u'\n');
    return reply;
}

} // namespace

Command findCommand()
{
    return {u"find"_s,
            u"[TEXT]"_s,
            Tr::tr("Search catalogues for skills to install."),
            0,
            Command::Any,
            findSkills,
            {{u"catalogue"_s, Tr::tr("Search this repository, marketplace, site or folder instead."), u"URL"_s},
             {u"limit"_s, Tr::tr("How many to take from each catalogue."), u"N"_s},
             allowHttpOption()}};
}

} // namespace skillwright::cli

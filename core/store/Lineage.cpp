#include "core/store/Lineage.h"

#include "core/files/History.h"
#include "core/files/Record.h"
#include "core/skill/SkillText.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace skillwright {

namespace {

constexpr std::array RepairsIds{"none"_L1, "fixes"_L1, "fitted"_L1};

/// Snapshots are mostly the same, so each text stands once in `texts`, under its digest.
QJsonObject snapshotToJson(const Snapshot &snapshot, QJsonObject &texts)
{
    QJsonObject digests;
    for (const auto &[name, file] : snapshot.files.asKeyValueRange()) {
        digests[name] = file.digest;
        if (file.bytes && !texts.contains(file.digest))
            texts[file.digest] = QString::fromLatin1(qCompress(*file.bytes, 1).toBase64());
    }
    return digests;
}

Snapshot snapshotFromJson(const QJsonObject &digests, const QJsonObject &texts)
{
    Snapshot snapshot;
    for (auto entry = digests.begin(); entry != digests.end(); ++entry) {
        Snapshot::File file{entry.value().toString()};
        if (texts.contains(file.digest))
            file.bytes = qUncompress(QByteArray::fromBase64(texts[file.digest].toString().toLatin1()));
        snapshot.files.insert(entry.key(), file);
    }
    return snapshot;
}

/// Version 0.1 kept a source and digests beside the versions of the skill's file, and of that file its text after
/// any repairs.
Result<Lineage> fromOriginRecord(const QString &file, Lineage lineage)
{
    const Result<QJsonObject> record = readRecord(file);
    if (!record)
        return record.error().code == ErrorCode::NotFound ? Result<Lineage>(lineage) : record.error();
    lineage.repairs.reset();
    lineage.origin = Origin{(*record)[u"source"].toString(), {}, snapshotFromJson((*record)[u"files"].toObject(), {})};
    lineage.origin->base = lineage.origin->base.withMain((*record)[u"text"].toString().toUtf8());
    return lineage;
}

} // namespace

QString Origin::name() const
{
    return SkillText({}, base.mainBytes()).valueOf(Field::Name);
}

Result<Lineage> Lineage::of(const QString &skillPath, const Identities &identities, const Environment &environment)
{
    const QString id = identities.idAt(skillPath);
    Result<Lineage> stored = id.isEmpty() ? Error{ErrorCode::NotFound, {}} : read(fileFor(id, environment));
    if (stored || stored.error().code != ErrorCode::NotFound)
        return stored;
    return fromOriginRecord(History(environment).originRecordFor(skillPath), {id.isEmpty() ? Identities::newId() : id});
}

Result<Lineage> Lineage::read(const QString &file)
{
    const Result<QJsonObject> stored = readRecord(file);
    if (!stored)
        return stored.error();
    const QJsonObject &record = *stored;
    const QJsonObject texts = record[u"texts"].toObject();
    Lineage lineage{
        .id = record[u"id"].toString(), .repairs = {}, .unrelated = record[u"unrelated"].toVariant().toStringList()};
    if (const auto *const known = std::ranges::find(RepairsIds, record[u"repairs"].toString());
        known != RepairsIds.end())
        lineage.repairs = Repairs(known - RepairsIds.begin());
    if (const QJsonValue origin = record[u"origin"]; origin.isObject())
        lineage.origin = Origin{origin[u"source"].toString(), origin[u"place"].toString(),
                                snapshotFromJson(origin[u"files"].toObject(), texts), origin[u"original"].toString(),
                                origin[u"warning"].toString()};
    const QJsonObject shared = record[u"shared"].toObject();
    for (auto copy = shared.begin(); copy != shared.end(); ++copy)
        lineage.shared.insert(copy.key(), snapshotFromJson(copy.value().toObject(), texts));
    const QJsonObject uploads = record[u"uploads"].toObject();
    for (auto upload = uploads.begin(); upload != uploads.end(); ++upload)
        lineage.uploads.insert(upload.key(), {QDateTime::fromString(upload.value()[u"sent"].toString(), Qt::ISODate),
                                              upload.value()[u"digest"].toString()});
    lineage.trustedAlarms = record[u"trustedAlarms"].toVariant().toStringList();
    return lineage;
}

QString Lineage::fileFor(const QString &id, const Environment &environment)
{
    return environment.dataFolder + u"/history/lineage/" + id + u".json";
}

QByteArray Lineage::bytes() const
{
    QJsonObject texts;
    QJsonObject record{{u"id"_s, id}, {u"unrelated"_s, QJsonArray::fromStringList(unrelated)}};
    if (repairs)
        record[u"repairs"] = RepairsIds.at(std::size_t(*repairs));
    if (origin)
        record[u"origin"] = QJsonObject{{u"source"_s, origin->source},
                                        {u"place"_s, origin->place},
                                        {u"files"_s, snapshotToJson(origin->base, texts)},
                                        {u"original"_s, origin->originalId},
                                        {u"warning"_s, origin->warning}};
    QJsonObject copies;
    for (const auto &[copy, snapshot] : shared.asKeyValueRange())
        copies[copy] = snapshotToJson(snapshot, texts);
    record[u"shared"] = copies;
    QJsonObject sent;
    for (const auto &[destination, upload] : uploads.asKeyValueRange())
        sent[destination] = QJsonObject{{u"sent"_s, upload.sent.toString(Qt::ISODate)}, {u"digest"_s, upload.digest}};
    record[u"uploads"] = sent;
    record[u"trustedAlarms"] = QJsonArray::fromStringList(trustedAlarms);
    record[u"texts"] = texts;
    return recordBytes(record);
}

} // namespace skillwright

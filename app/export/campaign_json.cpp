// The whole campaign as JSON. docs/files.md describes it.

#include "app/campaign/campaign.h"
#include "app/campaign/checking.h"
#include "app/campaign/indexing.h"
#include "app/campaign/pictures.h"
#include "app/export/writers.h"
#include "core/games/registry.h"
#include "core/model/typed_text.h"

#include <QIODevice>
#include <QJsonDocument>
#include <QSet>

namespace glovebox {
namespace {

constexpr int largestId = std::numeric_limits<int>::max();

struct RecordItem {
    QString shelf;
    int id = 0;
    QJsonObject value;
    GLOVEBOX_FIELDS(shelf, id, value)
};

struct EntryItem {
    int id = 0;
    QString at;
    QString action;
    int seat = 0;
    Standing standing = Standing::Done;
    QList<Line> lines;
    QJsonArray rolls;
    QJsonArray changes;
    GLOVEBOX_FIELDS(id, at, action, seat, standing, lines, rolls, changes)
};

struct KeepsakeItem {
    int id = 0;
    int note = 0;
    QString text;
    QList<Mention> mentions;
    QString picture;
    GLOVEBOX_FIELDS(id, note, text, mentions, picture)
};

struct CampaignDocument {
    QString format;
    int version = 0;
    QJsonObject state;
    QJsonArray records;
    QJsonArray history;
    QJsonArray keepsakes;
    QMap<QString, QString> drafts;
    GLOVEBOX_FIELDS(format, version, state, records, history, keepsakes, drafts)
};

/// Writes a list one item a line, so that a long campaign is never in memory at once.
class ListWriter {
public:
    ListWriter(QIODevice &out, const QByteArray &name) : m_out(out) { m_out.write(",\n\"" + name + "\": ["); }
    ~ListWriter() { m_out.write("\n]"); }
    Q_DISABLE_COPY_MOVE(ListWriter)

    void add(const QJsonObject &item) {
        m_out.write(std::exchange(m_separator, ",\n") + QJsonDocument(item).toJson(QJsonDocument::Compact));
    }

private:
    QIODevice &m_out;
    QByteArray m_separator = "\n";
};

QString knownShelf(const QString &shelf, QStringList known = {}) {
    known << shelves::scene << shelves::line << shelves::cast << shelves::likeness;
    return known[json::choose(known, shelf, "shelf")];
}

void importRecord(const RecordItem &item, CampaignFile &file, const Table &table, qint64 lastEntry) {
    const Record record{{knownShelf(item.shelf), item.id}, item.value};
    checkRecord(record, table, lastEntry);
    const qint64 place = story::placeOf(record.value);
    if (record.key.shelf == shelves::line && !file.storyBetween(place - 1, place + 1, 1).isEmpty())
        throw Refusal(Text::tr("“%1” is given twice.").arg("position"));
    file.setRecord(record.key, record.value);
}

void importEntry(const EntryItem &item, CampaignFile &file) {
    checkField(item.id, static_cast<int>(file.lastEntryId()) + 1, largestId / Line::idsInEntry, "id");
    Entry entry{item.id,
                QDateTime::fromString(item.at, Qt::ISODate),
                item.action,
                item.seat,
                item.standing,
                item.lines,
                rollsFromJson(item.rolls),
                changesFromJson(item.changes)};
    checkEntry(entry);
    for (Change &change : entry.changes)
        change.record.shelf = knownShelf(change.record.shelf, {shelves::state});
    file.history().append(entry);
}

void importKeepsake(const KeepsakeItem &item, CampaignFile &file, QSet<std::pair<int, bool>> &seen) {
    require(item.text.isEmpty() != item.picture.isEmpty(), Text::tr("Give one of “text” and “picture”."));
    require(!seen.contains({item.id, item.text.isEmpty()}), Text::tr("“%1” is given twice.").arg("id"));
    seen.insert({item.id, item.text.isEmpty()});
    const Keepsakes::Keepsake keepsake{item.id,
                                       item.note,
                                       {item.text, item.mentions},
                                       QByteArray::fromBase64(item.picture.section(',', -1).toLatin1())};
    checkKeepsake(keepsake, file.lastEntryId());
    file.keepsakes().add(keepsake);
}

} // namespace

void writeCampaignJson(const CampaignFile &file, QIODevice &out, const Progress &progress) {
    const auto compact = [](const QJsonObject &object) { return QJsonDocument(object).toJson(QJsonDocument::Compact); };
    const auto entries = static_cast<double>(file.lastEntryId());
    out.write(QString("{\n\"format\": \"%1\",\n\"version\": %2")
                  .arg(campaignFormat.name)
                  .arg(campaignFormat.version)
                  .toUtf8());
    out.write(",\n\"state\": " + compact(Campaign::read(file).save()));
    out.write(",\n\"drafts\": " + compact(json::write(file.drafts())));
    {
        ListWriter history(out, "history");
        file.history().forEach([&](const Entry &entry) {
            progress(0.8 * static_cast<double>(entry.id) / entries);
            history.add(json::write(EntryItem{static_cast<int>(entry.id), entry.at.toString(Qt::ISODate), entry.action,
                                              entry.seat, entry.standing, entry.lines, rollsToJson(entry.rolls),
                                              changesToJson(entry.changes)}));
        });
    }
    {
        ListWriter records(out, "records");
        file.forEachRecord([&](const Record &record) {
            progress(0.8);
            records.add(json::write(RecordItem{record.key.shelf, static_cast<int>(record.key.id), record.value}));
        });
    }
    {
        ListWriter keepsakes(out, "keepsakes");
        file.keepsakes().forEach([&](const Keepsakes::Keepsake &kept) {
            progress(0.9);
            keepsakes.add(json::write(KeepsakeItem{kept.id, kept.note, kept.prose.text, kept.prose.mentions,
                                                   kept.picture.isEmpty() ? QString() : dataAddress(kept.picture)}));
        });
    }
    out.write("\n}\n");
}

void importCampaign(const JsonFile &document, const QString &path, const Progress &progress) {
    campaignFormat.check(document.outline());
    const auto given = json::as<CampaignDocument>(document.outline(), campaignFormat.name);
    const Position position(gameCalled(given.state["table"]["game"].toString()), given.state);
    const auto steps = static_cast<double>(given.history.size() + given.keepsakes.size() + 2 * given.records.size());
    double done = 0;
    const auto forEachItem = [&](const QString &name, const QJsonArray &list,
                                 const std::function<void(const QJsonValue &)> &take) {
        for (qsizetype index = 0; index < list.size(); ++index) {
            progress(++done / steps);
            const QJsonValue item = document.item(list.at(index));
            json::within(name, index, [&] { take(item); });
        }
    };

    CampaignFile::create(path, [&](CampaignFile &file) {
        file.setState(position.save());
        for (auto draft = given.drafts.begin(); draft != given.drafts.end(); ++draft)
            file.setDraft(draft.key(), draft.value());
        forEachItem("history", given.history,
                    [&](const QJsonValue &item) { importEntry(json::as<EntryItem>(item, "history"), file); });
        QSet<std::pair<int, bool>> seen;
        forEachItem("keepsakes", given.keepsakes, [&](const QJsonValue &item) {
            importKeepsake(json::as<KeepsakeItem>(item, "keepsakes"), file, seen);
        });
        forEachItem("records", given.records, [&, lastEntry = file.lastEntryId()](const QJsonValue &item) {
            importRecord(json::as<RecordItem>(item, "records"), file, position.table(), lastEntry);
        });
        const Story story(file, position);
        file.forEachRecord([&](const Record &record) {
            progress(std::min(1.0, ++done / steps));
            addToIndex(record, story, file.index());
        });
    });
}

} // namespace glovebox

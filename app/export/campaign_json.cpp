// The whole campaign as JSON. docs/file-formats.md describes it.

#include "app/campaign/campaign.h"
#include "app/campaign/indexing.h"
#include "app/campaign/pictures.h"
#include "app/export/writers.h"
#include "core/games/registry.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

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

void checkRecord(const RecordItem &item, const CampaignFile &file, const Table &table) {
    const int lastScene = table.bookkeeping.lastScene;
    const QJsonValue value = item.value;
    if (item.shelf == shelves::line) {
        const auto line = json::as<Line>(value, "value");
        checkField(line.id, item.id, item.id, "id");
        checkField(line.id / Line::idsInEntry, 1, static_cast<int>(file.lastEntryId()), "id");
        checkField(line.section, 1, story::sectionOfScene(lastScene) + 1, "section");
        checkField(line.position, 1, story::positionsInSection - 1, "position");
        require(file.storyBetween(line.place() - 1, line.place() + 1, 1).isEmpty(),
                Text::tr("“%1” is given twice.").arg("position"));
    } else if (item.shelf == shelves::scene) {
        checkField(item.id, 1, lastScene, "id");
        checkField(json::as<Scene>(value["scene"], "scene").number, item.id, item.id, "number");
        checkField(json::as<int>(value["section"], "section"), story::sectionOfScene(item.id),
                   story::sectionOfScene(item.id), "section");
    } else {
        checkField(item.id, 1, table.bookkeeping.lastId, "id");
        if (item.shelf == shelves::likeness)
            json::as<Likenesses>(value, "value");
        else
            require(json::as<CastMember>(value, "value").kind != CastKind::Character,
                    Text::tr("“kind” can't be “character” here."));
    }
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
    require(entry.at.isValid(), Text::tr("“at” must be a date and time like 2027-01-31T19:30:00Z."));
    for (Change &change : entry.changes)
        change.record.shelf = knownShelf(change.record.shelf, {shelves::state});
    file.history().append(entry);
}

void importKeepsake(const KeepsakeItem &item, CampaignFile &file, QSet<std::pair<int, bool>> &seen) {
    checkField(item.id / Line::idsInEntry, 1, static_cast<int>(file.lastEntryId()), "id");
    checkField(static_cast<int>(item.text.size()), 0, limits::proseLength, "text");
    require(item.text.isEmpty() != item.picture.isEmpty(), Text::tr("Give one of “text” and “picture”."));
    require(!seen.contains({item.id, item.text.isEmpty()}), Text::tr("“%1” is given twice.").arg("id"));
    seen.insert({item.id, item.text.isEmpty()});
    for (const Mention &mention : item.mentions) {
        checkField(mention.at, 0, static_cast<int>(item.text.size()), "at");
        checkField(mention.length, 1, static_cast<int>(item.text.size()) - mention.at, "length");
    }
    const QByteArray picture = QByteArray::fromBase64(item.picture.section(',', -1).toLatin1());
    require(item.picture.isEmpty() || (!pictureSuffix(picture).isEmpty() && !decodePicture(picture, {16, 16}).isNull()),
            Text::tr("“picture” must be the data: address of a JPEG or PNG."));
    file.keepsakes().add({item.id, item.note, {item.text, item.mentions}, picture});
}

} // namespace

void writeCampaignJson(const CampaignFile &file, QIODevice &out, const Progress &progress) {
    const auto compact = [](const QJsonObject &object) { return QJsonDocument(object).toJson(QJsonDocument::Compact); };
    const auto entries = static_cast<double>(file.lastEntryId());
    out.write(QString("{\n\"format\": \"%1\",\n\"version\": %2")
                  .arg(campaignFormat.name)
                  .arg(campaignFormat.version)
                  .toUtf8());
    out.write(",\n\"state\": " + compact(file.record(CampaignFile::stateKey()).toObject()));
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
            if (record.key != CampaignFile::stateKey())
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

void importCampaign(const QJsonObject &document, const QString &path, const Progress &progress) {
    campaignFormat.check(document);
    const auto given = json::as<CampaignDocument>(document, campaignFormat.name);
    const Position position(gameCalled(given.state["table"]["game"].toString()), given.state);
    const auto steps = static_cast<double>(given.history.size() + given.keepsakes.size() + 2 * given.records.size());
    double done = 0;
    const auto forEachItem = [&](const QString &name, const QJsonArray &list,
                                 const std::function<void(const QJsonValue &)> &take) {
        for (qsizetype index = 0; index < list.size(); ++index) {
            progress(++done / steps);
            json::within(name, index, [&] { take(list.at(index)); });
        }
    };

    CampaignFile::create(path, [&](CampaignFile &file) {
        file.setRecord(CampaignFile::stateKey(), position.save());
        for (auto draft = given.drafts.begin(); draft != given.drafts.end(); ++draft)
            file.setDraft(draft.key(), draft.value());
        forEachItem("history", given.history,
                    [&](const QJsonValue &item) { importEntry(json::as<EntryItem>(item, "history"), file); });
        QSet<std::pair<int, bool>> seen;
        forEachItem("keepsakes", given.keepsakes, [&](const QJsonValue &item) {
            importKeepsake(json::as<KeepsakeItem>(item, "keepsakes"), file, seen);
        });
        forEachItem("records", given.records, [&](const QJsonValue &value) {
            auto item = json::as<RecordItem>(value, "records");
            item.shelf = knownShelf(item.shelf);
            checkRecord(item, file, position.table());
            file.setRecord({item.shelf, item.id}, item.value);
        });
        const Story story(file, position);
        file.forEachRecord([&](const Record &record) {
            progress(std::min(1.0, ++done / steps));
            addToIndex(record, story, file.index());
        });
    });
}

} // namespace glovebox

#include "app/campaign/checking.h"

#include "app/campaign/campaign.h"
#include "app/campaign/pictures.h"
#include "core/model/cast.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"
#include "core/storage/file_failure.h"

namespace glovebox {

void checkEntry(const Entry &entry) {
    if (!entry.at.isValid())
        throw Refusal(Text::tr("“at” must be a date and time like 2027-01-31T19:30:00Z."));
}

void checkRecord(const Record &record, const Table &table, qint64 lastEntry) {
    const int id = static_cast<int>(record.key.id);
    const int lastScene = table.bookkeeping.lastScene;
    const QJsonValue value = record.value;
    if (record.key.shelf == shelves::line) {
        const auto line = json::as<Line>(value, "value");
        checkField(line.id, id, id, "id");
        checkField(line.id / Line::idsInEntry, 1, static_cast<int>(lastEntry), "id");
        checkField(line.section, 1, story::sectionOfScene(lastScene) + 1, "section");
        checkField(line.position, 1, story::positionsInSection - 1, "position");
    } else if (record.key.shelf == shelves::scene) {
        checkField(id, 1, lastScene, "id");
        checkField(json::as<Scene>(value["scene"], "scene").number, id, id, "number");
        checkField(json::as<int>(value["section"], "section"), story::sectionOfScene(id), story::sectionOfScene(id),
                   "section");
    } else {
        checkField(id, 1, table.bookkeeping.lastId, "id");
        if (record.key.shelf == shelves::likeness)
            json::as<Likenesses>(value, "value");
        else
            require(json::as<CastMember>(value, "value").kind != CastKind::Character,
                    Text::tr("“kind” can't be “character” here."));
    }
}

void checkKeepsake(const Keepsakes::Keepsake &keepsake, qint64 lastEntry) {
    const int length = static_cast<int>(keepsake.prose.text.size());
    checkField(keepsake.id / Line::idsInEntry, 1, static_cast<int>(lastEntry), "id");
    checkField(length, 0, limits::proseLength, "text");
    for (const Mention &mention : keepsake.prose.mentions) {
        checkField(mention.at, 0, length, "at");
        checkField(mention.length, 1, length - mention.at, "length");
    }
    const QByteArray &picture = keepsake.picture;
    if (length == 0 && (pictureSuffix(picture).isEmpty() || decodePicture(picture, {16, 16}).isNull()))
        throw Refusal(Text::tr("“picture” must be the data: address of a JPEG or PNG."));
}

void checkCampaign(CampaignFile &copy, const Progress &progress) {
    copy.checkPages();
    const Position position = Campaign::read(copy);
    const qint64 lastEntry = copy.lastEntryId();
    try {
        copy.history().forEach([&](const Entry &entry) {
            progress(0.6 * static_cast<double>(entry.id) / static_cast<double>(lastEntry));
            json::within("history", entry.id, [&] { checkEntry(entry); });
        });
        copy.forEachRecord([&](const Record &record) {
            progress(0.6);
            json::within(record.key.shelf, record.key.id, [&] { checkRecord(record, position.table(), lastEntry); });
        });
        copy.keepsakes().forEach([&](const Keepsakes::Keepsake &keepsake) {
            progress(0.9);
            json::within("keepsakes", keepsake.id, [&] { checkKeepsake(keepsake, lastEntry); });
        });
    } catch (const FileFailure &) {
        throw;
    } catch (const Refusal &refusal) {
        throw DamagedFile(refusal.reason);
    }
}

} // namespace glovebox

#pragma once

#include "core/model/position.h"
#include "core/storage/campaign_file.h"

namespace glovebox {

/// What the story is filtered and cross-referenced by.
namespace tags {
QString member(int id);
QString evening(int number);
QString sceneKind(const QString &kind);
} // namespace tags

/// A scene, or what lies between two.
struct Heading {
    int section = 0;
    int evening = 1;
    QString title = {};
    QString caption = {};
    QJsonObject scene = {}; ///< Empty between scenes.
};

struct StoryItem {
    qint64 place = 0;
    bool opensEvening = false;
    std::optional<Heading> heading = {}; ///< On the first item of each section.
    std::optional<Line> line = {};
};

/// Reads a campaign as a story, with everyone under their present name.
class Story {
public:
    static constexpr qint64 end = StoryIndex::castPlaces;

    Story(const CampaignFile &campaignFile, const Position &present);

    const CampaignFile &file;
    const Position &position;
    const Narrator narrator;

    /// Visits items after a place, in the sections that have all the tags, until `visit` returns false.
    /// Erased notes are left out.
    void read(qint64 after, const QStringList &filter, const std::function<bool(const StoryItem &)> &visit) const;
    Heading heading(int section) const;
    /// Visits each section's heading in order, without reading its lines.
    void forEachHeading(const std::function<void(const Heading &, bool opensEvening)> &visit) const;
    /// The last section before this one that holds anything and has all the tags, or 0.
    int sectionBefore(int section, const QStringList &filter) const;

    const std::optional<CastMember> &member(int id) const;
    /// A seat's colour for a character, or else -1.
    int colourOf(const CastMember &member) const;
    /// The picture in a member's slot, or 0.
    int likeness(int member, const QString &slot) const;
    /// Prose with each mention as `write` gives it. One of a member who has gone stays as it was typed.
    QString spell(const Prose &prose, const std::function<QString(const CastMember &)> &write) const;
    /// The same with `prefix` before each present name.
    QString spell(const Prose &prose, const QString &prefix = {}) const;

private:
    QList<Record> nextRecords(qint64 after, const QStringList &filter) const;

    mutable std::map<int, std::optional<CastMember>> m_members;
};

} // namespace glovebox

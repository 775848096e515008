#pragma once

#include "core/dice/dice_source.h"
#include "core/model/cast.h"
#include "core/model/narration.h"
#include "core/model/odds_query.h"
#include "core/model/rulebook.h"
#include "core/model/sheet.h"

#include <algorithm>
#include <memory>

namespace glovebox {

class Play;
struct Change;

/// How the characters compare, for the standings page and the table view.
struct Standings {
    struct Column {
        QString key; ///< Also its key in the game's wording.
        bool charted = false;
    };
    struct Row {
        int character = 0;
        QString name;
        int seat = 0;
        bool retired = false;
        QList<int> values;
    };

    QList<Column> columns;
    QList<Row> rows;

    /// Puts the leader first: the first column decides, and each later one breaks ties.
    Standings ranked() && {
        std::ranges::stable_sort(rows, [](const Row &a, const Row &b) { return a.values > b.values; });
        return std::move(*this);
    }
};

/// One game's part of a campaign, with the rules that change it.
class GameState {
public:
    virtual ~GameState() = default;

    virtual std::unique_ptr<GameState> clone() const = 0;
    virtual QJsonObject save() const = 0;
    /// Adds what has changed since an earlier state of the same game, which lies at `path`.
    virtual void compare(const GameState &earlier, const QJsonArray &path, QList<Change> &changes) const = 0;
    /// Makes a change whose path reaches this state after `depth` steps.
    virtual void apply(const Change &change, qsizetype depth) = 0;
    /// Refuses a state from a file that the rules couldn't work on, naming the field.
    virtual void check(const Table &table) const = 0;

    /// Carries out one of the game's own actions, or refuses. False if it has none of that name.
    virtual bool act(const QString &name, const QJsonObject &fields, Play &play) = 0;
    /// Lets the game follow, or refuse, a player's coming and going.
    virtual void presenceChanged(const Seat &seat, Play &play) = 0;
    /// Lets the game tidy up after, or refuse, the end of the scene in play.
    virtual void sceneClosing(bool abandoned, Play &play) = 0;
    virtual void eveningBegan(Play & /*play*/) {}

    /// Everything that the game's screens show. `chapter` in it names the part of the rulebook now in play.
    virtual QJsonObject view(const Table &table) const = 0;
    /// Answers a screen's question, such as the odds of a choice.
    virtual QJsonValue answer(const QString & /*question*/, const QJsonObject & /*fields*/,
                              const Table & /*table*/) const {
        return {};
    }
    virtual Standings standings() const = 0;
    /// The words that fill the `{gaps}` in an idea meant for this character; any one of each list will do.
    virtual QHash<QString, QStringList> ideaWords(int /*character*/, const Table & /*table*/) const { return {}; }

    /// The named characters, then the people on their sheets.
    virtual QList<CastMember> cast() const = 0;
    /// Takes over a new name or description for one of those.
    virtual void editCast(const CastMember &member) = 0;
    /// Character 0 is a blank sheet.
    virtual Sheet sheet(int character, const Table &table) const = 0;
    /// A character apart from this campaign. Its `name` is the one field that shared code reads.
    virtual QJsonObject exportCharacter(int character) const = 0;
    /// Checks such a character against the rules and seats it, in place of `replaced` unless that is 0. Gives its id.
    virtual int importCharacter(const QJsonObject &character, const Seat &seat, int replaced, Play &play) = 0;
};

/// One of the game's characters, or a refusal.
CastMember characterCalled(const Ref &ref, const GameState &state);

/// A list of ideas that the table can add to.
struct IdeaTopic {
    QString key;
    const char *title; ///< For Text::tr, like the hint.
    const char *hint;
};

/// All that shared code knows about a game.
struct Game {
    QString key;
    QString title;
    QString author;
    const char *pitch; ///< For Text::tr, since the language can change.
    int fewestPlayers = 1;
    int mostPlayers = 8;
    bool hasGm = false; ///< The GM is not counted among the players.
    const Wording &wording;
    Rulebook (*rulebook)();
    /// Null gives the state of a new campaign.
    std::unique_ptr<GameState> (*load)(const QJsonValue &saved);
    QStringList (*ideas)(const QString &topic);
    QList<IdeaTopic> openTopics;
    QList<OddsQuery> oddsQueries;
    /// The wording titles a scene under `scene.<kind>`, with `{lead}`, and names the kind under `scenes.<kind>`.
    QStringList sceneKinds;
    QStringList pictureSlots; ///< A character's pictures, starting with `portrait`.
    /// The odds of an action in a few words, from the rolls that it would make, if the game has such odds.
    QString (*chances)(const QList<Roll> &rolls) = nullptr;
};

} // namespace glovebox

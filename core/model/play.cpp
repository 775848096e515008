#include "core/model/play.h"

#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox {
namespace {

constexpr qint64 secondsBetweenEvenings = qint64{6} * 60 * 60;

} // namespace

Play::Play(const Game &rules, Table &tableCopy, GameState &stateCopy, DiceSource &dice, QDateTime now, bool overruling)
    : game(rules), table(tableCopy), state(stateCopy), m_dice(dice), m_now(std::move(now)), m_overruling(overruling) {}

void Play::limit(bool holds, const QString &rule, const QString &reason) {
    if (holds)
        return;
    if (!m_overruling)
        throw Refusal(reason, true);
    const Line overruled = line("overruled", {{"rule", said::phrase("limit." + rule)}});
    if (m_asides.isEmpty() || m_asides.constLast().args != overruled.args)
        m_asides.append(overruled);
}

Faces Play::roll(const Roll &wanted) {
    if (m_dice.rolls().isEmpty())
        notePlay();
    return m_dice.roll(wanted);
}

Line Play::line(const QString &kind, const QJsonObject &args) const {
    return {kind, args, table.currentScene, table.bookkeeping.evening};
}

void Play::tell(const QString &kind, const QJsonObject &args, const QString &prose) {
    m_lines.append(line(kind, args));
    m_lines.last().prose = cleanProse(prose, limits::proseLength);
}

void Play::record(const QString &kind, const QJsonObject &args) {
    tell(kind, args);
    m_lines.last().inStory = false;
}

int Play::openScene(Scene scene) {
    require(table.currentScene == 0, Text::tr("A scene is in play. End it or cut away first."));
    requireRoom(table.scenes.size());
    notePlay();
    scene.number = table.currentScene = ++table.bookkeeping.lastScene;
    scene.place = cleanName(scene.place);
    scene.time = cleanName(scene.time);
    table.scenes.append(scene);
    for (Line &aside : m_asides)
        aside.scene = scene.number;
    return scene.number;
}

void Play::closeScene(bool abandoned) {
    QJsonObject finished = json::write(table.scene());
    QJsonObject values;
    for (const Standings::Row &row : state.standings().rows)
        if (!row.retired)
            values.insert(QString::number(row.character), json::write(row.values));
    finished.insert("standings", values);
    finished.insert("evening", table.bookkeeping.evening);
    finished.insert("abandoned", abandoned);
    finished.insert("ended", ++table.bookkeeping.scenesEnded);
    m_filed.append({.record = {shelves::scene, table.currentScene}, .path = {}, .after = finished});

    table.scenes.removeIf([this](const Scene &each) { return each.number == table.currentScene; });
    table.currentScene = 0;
}

void Play::beginEvening() {
    table.bookkeeping.lastPlayed = m_now.toString(Qt::ISODate);
    m_asides.append(line("evening.began", {{"number", ++table.bookkeeping.evening}}));
    m_asides.last().evening = table.bookkeeping.evening;
    m_asides.last().inStory = false;
}

void Play::notePlay() {
    const QDateTime lastPlayed = QDateTime::fromString(table.bookkeeping.lastPlayed, Qt::ISODate);
    if (!lastPlayed.isValid() || lastPlayed.secsTo(m_now) > secondsBetweenEvenings)
        beginEvening();
    table.bookkeeping.lastPlayed = m_now.toString(Qt::ISODate);
}

} // namespace glovebox

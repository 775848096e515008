#include "core/model/play.h"

#include "core/model/typed_text.h"
#include "core/size_limits.h"

#include <algorithm>

namespace glovebox {

Play::Play(const Game &rules, Table &tableCopy, GameState &stateCopy, const Archive &past, const Action &asked,
           DiceSource &dice, QRandomGenerator &random, QDateTime now)
    : game(rules), table(tableCopy), state(stateCopy), archive(past), m_dice(dice), m_random(random),
      m_now(std::move(now)), m_overruling(asked.overrule), m_pictures(asked.pictures) {}

void Play::limit(bool holds, const QString &rule, const QString &reason) {
    if (holds)
        return;
    if (!m_overruling)
        throw Refusal(reason, true);
    if (!m_overruled.contains(rule))
        m_overruled.append(rule);
}

Faces Play::roll(const Roll &wanted) {
    if (m_dice.rolls().isEmpty())
        notePlay();
    return m_dice.roll(wanted);
}

int Play::roll(const DiceExpression &expression, Roll like, Faces *last) {
    const bool matches = expression.reading == DiceExpression::Reading::BestMatch;
    like.litFrom = matches ? 0 : std::max(1, expression.target);
    int sum = expression.modifier;
    for (const DiceExpression::Term &term : expression.terms) {
        like.count = term.count;
        like.sides = term.sides;
        const Faces faces = roll(like);
        sum += term.sign * std::ranges::fold_left(faces, 0, std::plus());
        if (last != nullptr)
            *last = faces;
    }
    return sum;
}

int Play::pick(int count) {
    notePlay();
    return m_random.bounded(count);
}

Line &Play::tell(Weight weight, const QString &kind, const QJsonObject &args, const QString &prose) {
    const qint64 firstId = m_lines.isEmpty() ? (archive.lastEntryId() + 1) * Line::idsInEntry : m_lines.first().id;
    require(firstId < std::numeric_limits<int>::max() - Line::idsInEntry && m_lines.size() < Line::idsInEntry,
            Text::tr("That is more than one action or one campaign can hold."));
    Line line{
        static_cast<int>(firstId + m_lines.size()), kind, args, weight, table.section(), 0, table.bookkeeping.evening};
    while (m_rollsTold < m_dice.rolls().size())
        line.rolls.append(m_rollsTold++);

    line.prose.text = cleanProse(prose, limits::proseLength);
    if (!line.prose.text.isEmpty()) {
        line.proseId = line.id;
        // What a player took the trouble to say never folds away.
        if (weight == Weight::Detail)
            line.weight = Weight::Story;
    }
    if (line.prose.text.contains('@'))
        line.prose.mentions = findMentions(line.prose.text, wholeCast(state, archive));
    return m_lines.emplace_back(line);
}

void Play::file(const RecordKey &key, const QJsonValue &value) {
    m_filed += differences({key, {}, archive.record(key), value});
}

int Play::nextPosition(int section) {
    if (!m_lastPositions.contains(section)) {
        const QList<Record> last = archive.storyBetween(story::place(section + 1), story::place(section), 1);
        m_lastPositions[section] = last.value(0).value.value("position").toInt();
    }
    require(++m_lastPositions[section] < story::positionsInSection, Text::tr("This scene is full. Start another."));
    return m_lastPositions[section];
}

int Play::openScene(Scene scene) {
    require(table.currentScene == 0, Text::tr("A scene is in play. End it or cut away first."));
    requireRoom(table.scenes.size());
    notePlay();
    scene.number = table.currentScene = ++table.bookkeeping.lastScene;
    scene.evening = table.bookkeeping.evening;
    scene.place = cleanName(scene.place);
    scene.time = cleanName(scene.time);
    table.scenes.append(scene);
    table.ended = false;
    fileScene(scene);
    return scene.number;
}

void Play::fileScene(const Scene &scene, QJsonObject more) {
    more["scene"] = json::write(scene);
    more["section"] = story::sectionOfScene(scene.number);
    file({shelves::scene, scene.number}, more);
}

void Play::noteWinner(int scene, int character) {
    for (Scene &each : table.scenes)
        if (each.number == scene)
            each.winner = character;
}

void Play::closeScene(bool abandoned) {
    QJsonObject values;
    for (const Standings::Row &row : state.standings().rows)
        if (!row.retired)
            values.insert(QString::number(row.character), json::write(row.values));
    fileScene(table.scene(),
              {{"standings", values}, {"abandoned", abandoned}, {"ended", ++table.bookkeeping.scenesEnded}});
    table.scenes.removeIf([this](const Scene &each) { return each.number == table.currentScene; });
    table.currentScene = 0;
}

void Play::beginEvening() {
    table.bookkeeping.lastPlayed = m_now.toString(Qt::ISODate);
    ++table.bookkeeping.evening;
    m_eveningBegan = true;
}

void Play::notePlay() {
    if (table.bookkeeping.isAfterABreak(m_now))
        beginEvening();
    table.bookkeeping.lastPlayed = m_now.toString(Qt::ISODate);
}

void Play::finish() {
    m_dice.requireAllUsed();
    require(m_pictures.isEmpty(), Text::tr("This action takes no such picture."));
    // These come after the action's own lines, the first of which names it for undo.
    if (m_eveningBegan) {
        record("evening.began", {{"number", table.bookkeeping.evening}});
        state.eveningBegan(*this);
    }
    for (const QString &rule : std::as_const(m_overruled))
        tell("overruled", {{"rule", said::phrase("limit." + rule)}});

    for (Line &line : m_lines) {
        if (line.weight == Weight::Bookkeeping)
            continue;
        line.position = nextPosition(line.section);
        m_filed.append({.record = {shelves::line, line.id}, .path = {}, .after = json::write(line)});
    }
}

} // namespace glovebox

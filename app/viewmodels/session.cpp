#include "app/viewmodels/session.h"

#include "app/viewmodels/news.h"
#include "core/model/ideas.h"
#include "core/model/lookup.h"
#include "core/storage/file_failure.h"

#include <QFileInfo>
#include <QJSEngine>

namespace glovebox {
namespace {

QJsonObject sharedView(const Position &position) {
    const Table &table = position.table();
    QJsonObject view = json::write(table);
    const Scene *scene = findIf(table.scenes, [&](const Scene &each) { return each.number == table.currentScene; });
    view["scene"] = scene != nullptr ? json::write(*scene) : QJsonValue();
    view["hasGm"] = position.game().hasGm;
    view["title"] = position.title();
    view["present"] = json::write(table.presentSeats());
    view["evening"] = table.bookkeeping.evening;
    view["afterABreak"] = table.bookkeeping.isAfterABreak(QDateTime::currentDateTimeUtc());
    return view;
}

} // namespace

Session::Session(QObject *parent) : QObject(parent) {
    m_landing.setSingleShot(true);
    m_landing.setTimerType(Qt::PreciseTimer);
    connect(&m_landing, &QTimer::timeout, this, &Session::show);
    connect(&m_backups, &BackupTimer::failed, this, [this](const QString &reason) { emit refused(reason, {}); });
    connect(&m_backups, &BackupTimer::foundDamage, this, [this](const QString &campaign, const QString &reason) {
        if (campaign == path())
            setTrouble(m_damage, reason);
        else
            emit unusable(campaign, reason);
    });
}

Session::~Session() {
    blockSignals(true);
    release();
}

bool Session::attempt(const std::function<void()> &work) {
    try {
        work();
        return true;
    } catch (const Refusal &refusal) {
        emit refused(refusal.reason, {});
        return false;
    }
}

void Session::setTrouble(QString &kind, const QString &reason) {
    if (std::exchange(kind, reason) != reason)
        emit troubleChanged();
}

bool Session::open(const QString &path) {
    if (isOpen() && QFileInfo(path) == QFileInfo(this->path()))
        return true;
    std::unique_ptr<Campaign> next;
    try {
        next = std::make_unique<Campaign>(path);
    } catch (const FileFailure &failure) {
        emit unusable(QFileInfo(path).absoluteFilePath(), failure.reason);
        return false;
    } catch (const Refusal &refusal) {
        emit refused(refusal.reason, {});
        return false;
    }
    close();
    adopt(std::move(next));
    emit openChanged();
    return true;
}

void Session::adopt(std::unique_ptr<Campaign> campaign) {
    m_lifeline = std::make_unique<Lifeline>(*campaign);
    m_drafts = std::make_unique<Drafts>(*campaign, [this] { saveDrafts(); });
    m_campaign = std::move(campaign);
    m_backups.opened(path());
    setTrouble(m_failure, {});
    setTrouble(m_damage, {});
    emit pathChanged();
    show();
}

QString Session::release() {
    if (!isOpen())
        return {};
    saveDrafts();
    const bool isSound = m_damage.isEmpty() && !m_drafts->hasUnsaved() && m_campaign->isInPlace();
    m_backups.closed(isSound);
    QString news;
    try {
        if (!isSound) {
            m_lifeline->saveAsBackup(m_drafts->typed());
            news = tr("The campaign couldn't be saved where it was. You will find it under Backups on the start page.");
        }
    } catch (const Refusal &refusal) {
        news = BackupTimer::tr("No backup could be made. %1").arg(refusal.reason);
    }
    m_drafts.reset();
    m_lifeline.reset();
    m_campaign.reset();
    return news;
}

void Session::close() {
    if (!isOpen())
        return;
    land();
    // The last view stays, so that pages on their way out still have something to read.
    const QString news = release();
    emit openChanged();
    emit pathChanged();
    if (!news.isEmpty())
        QTimer::singleShot(0, this, [this, news] { emit refused(news, {}); });
}

bool Session::saveElsewhere(const QString &path) {
    land();
    return isOpen() && attempt([&] {
               m_lifeline->saveAs(path, m_drafts->typed());
               adopt(std::make_unique<Campaign>(path));
           });
}

void Session::saveDrafts() {
    if (!m_drafts->hasUnsaved())
        return;
    try {
        m_drafts->save();
        setTrouble(m_failure, {});
    } catch (const Refusal &refusal) {
        setTrouble(m_failure, refusal.reason);
    }
}

bool Session::play(const QJsonObject &action) {
    if (!isOpen())
        return false;
    land();
    try {
        m_untold = m_campaign->playOrThrow(action);
    } catch (const FileFailure &failure) {
        setTrouble(m_failure, failure.reason);
        emit refused(failure.reason, {});
        return false;
    } catch (const Refusal &refusal) {
        QJsonObject overruled = action;
        overruled["overrule"] = true;
        emit refused(refusal.reason, refusal.canOverrule ? overruled : QJsonObject());
        return false;
    }
    const Entry entry = *m_untold;
    m_lifeline->remember(action, entry);
    m_backups.played();
    if (entry.action == "erase")
        m_drafts->forgetSaved();
    if (!m_failure.isEmpty()) {
        setTrouble(m_failure, {});
        saveDrafts();
    }
    const QList<Roll> rolls = entry.rolls;
    // Dice that were thrown on the real table have had their moment.
    const bool tumbles = m_throwDuration > 0 && findIf(rolls, [](const Roll &roll) { return !roll.typed; }) != nullptr;
    if (tumbles) {
        m_landing.start(m_throwDuration);
        emit rollingChanged();
    }
    if (!rolls.isEmpty())
        emit aboutToThrow(rollsView(rolls, m_shown->narrator()));
    for (const Roll &roll : rolls)
        emit thrown(roll.tag, roll.faces, roll.kept);
    if (!tumbles)
        show();
    return true;
}

void Session::land() {
    if (!isRolling())
        return;
    m_landing.stop();
    show();
}

void Session::retell() {
    if (isOpen() && !isRolling())
        show();
}

void Session::show() {
    m_shown = std::make_unique<Position>(m_campaign->position());
    const Narrator narrator = m_shown->narrator();
    const auto nameOf = [&](const std::optional<Entry> &entry) {
        return entry ? narrator.summary(entry->lines.value(0)) : QString();
    };
    attempt([&] {
        QJSEngine *engine = qjsEngine(this);
        m_tableView = engine->toScriptValue(sharedView(*m_shown));
        m_gameView = engine->toScriptValue(m_shown->state().view(m_shown->table()));
        m_undoName = nameOf(file().history().nextToUndo());
        m_redoName = nameOf(file().history().nextToRedo());
    });
    const std::optional<Entry> entry = std::exchange(m_untold, std::nullopt);
    ++m_revision;
    emit changed();
    emit rollingChanged();

    if (entry) {
        if (entry->action == "note" || entry->action == "edit-note")
            emit noted(entry->lines.constFirst().note());
        emit told(sentencesOf(*entry, narrator), entry->action);
    }
}

QJsonObject Session::check(const QJsonObject &action) const {
    if (!isOpen())
        return {{"reason", ""}, {"canOverrule", false}, {"rolls", QJsonArray()}};
    const auto result = m_campaign->rehearse(action);
    if (!result)
        return {
            {"reason", result.error().reason}, {"canOverrule", result.error().canOverrule}, {"rolls", QJsonArray()}};
    QJsonArray rolls;
    for (const Roll &roll : *result)
        rolls.append(QJsonObject{{"id", rolls.size()},
                                 {"label", roll.label},
                                 {"seat", roll.seat},
                                 {"count", roll.count},
                                 {"sides", roll.sides},
                                 {"kept", writeFaces(roll.kept)}});
    const auto chances = m_shown->game().chances;
    return {{"reason", ""},
            {"canOverrule", false},
            {"rolls", rolls},
            {"odds", chances != nullptr ? chances(*result) : QString()}};
}

QJsonObject Session::lastThrow() {
    constexpr int recently = 12;
    QList<Entry> latest;
    if (isOpen())
        attempt([&] { latest = file().history().entries({.size = recently}); });
    return m_shown ? newsView(latest, *m_shown) : QJsonObject();
}

QJsonValue Session::ask(const QString &question, const QJsonObject &fields) const {
    try {
        return m_shown ? m_shown->state().answer(question, fields, m_shown->table()) : QJsonValue();
    } catch (const Refusal &) {
        return {};
    }
}

QString Session::idea(const QString &topic, int character) {
    if (!isOpen())
        return {};
    const QString key = "ideas/" + topic;
    const QString evening = QString::number(m_shown->table().bookkeeping.evening);
    QStringList seen = draft(key).split('\n');
    if (seen.takeFirst() != evening)
        seen.clear();
    QString drawn = drawIdea(*m_shown, topic, character, seen, *QRandomGenerator::global());
    setDraft(key, (QStringList{evening} + seen).join('\n'));
    return drawn;
}

QString Session::draft(const QString &key) const {
    return m_drafts ? m_drafts->text(key) : QString();
}

void Session::setDraft(const QString &key, const QString &text) {
    if (m_drafts)
        m_drafts->setText(key, text);
}

} // namespace glovebox

#include "app/campaign/script.h"

#include "core/size_limits.h"

#include <QFile>
#include <QJsonDocument>
#include <QStringDecoder>

namespace glovebox {
namespace {

/// One line with its end, or nothing after the last. It never waits for more input than that line.
QByteArray readLine(QIODevice &script) {
    constexpr qint64 chunk = 4096;
    QByteArray line;
    while (!line.endsWith('\n') && line.size() <= limits::scriptLineBytes) {
        const QByteArray more = script.readLine(chunk);
        if (more.isEmpty())
            break;
        line += more;
    }
    return line;
}

Result playLine(Campaign &campaign, const QByteArray &line) {
    if (line.size() > limits::scriptLineBytes)
        return std::unexpected(Refusal(Text::tr("A line holds at most %L1 bytes.").arg(limits::scriptLineBytes)));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError)
        return std::unexpected(Refusal(Text::tr("This is not one action as JSON in UTF-8: %1 at byte %2.")
                                           .arg(error.errorString())
                                           .arg(error.offset)));
    if (!document.isObject())
        return std::unexpected(Refusal(Text::tr("An action is a JSON object in braces.")));
    return campaign.play(document.object());
}

} // namespace

QByteArray readTextFile(const QString &path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(Text::tr("“%1” can't be read: %2.").arg(path, file.errorString()));
    const QString tooLarge = Text::tr("A script or import holds at most %1 MB.").arg(limits::importBytes >> 20);
    require(file.size() <= limits::importBytes, tooLarge);
    QByteArray bytes;
    // A pipe or a device has no size to go by.
    for (QByteArray more; !(more = file.read(1 << 20)).isEmpty(); bytes += more)
        require(bytes.size() <= limits::importBytes, tooLarge);
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return encoding == QStringConverter::Utf8 ? bytes : QString(QStringDecoder(encoding)(bytes)).toUtf8();
}

bool playScript(Campaign &campaign, QIODevice &script, const std::function<void(const Result &, qint64)> &report) {
    qint64 number = 0;
    for (QByteArray line = readLine(script); !line.isEmpty(); line = readLine(script)) {
        ++number;
        // Decoding drops a byte-order mark, which may be all that a first line holds.
        if (line.size() <= limits::scriptLineBytes && QString::fromUtf8(line).trimmed().isEmpty())
            continue;
        const Result result = playLine(campaign, line);
        report(result, number);
        if (!result)
            return false;
    }
    return true;
}

void createSample(const QString &path, const Game &game) {
    QFile script(":/examples/" + game.key + ".jsonl");
    require(script.open(QIODevice::ReadOnly), Text::tr("%1 has no sample campaign.").arg(game.title));
    Campaign::create(path, game);
    Campaign campaign(path);
    campaign.together([&] {
        playScript(campaign, script, [](const Result &result, qint64) {
            if (!result)
                throw Refusal(result.error());
        });
    });
}

} // namespace glovebox

#include "core/dice/faces.h"

#include "core/refusal.h"
#include "core/size_limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace glovebox {

Faces grouped(Faces faces) {
    std::map<int, int> counts;
    for (const int face : std::as_const(faces))
        ++counts[face];
    std::ranges::sort(faces, [&](int a, int b) { return std::pair(counts[a], a) > std::pair(counts[b], b); });
    return faces;
}

Match bestMatch(const Faces &faces) {
    if (faces.isEmpty())
        return {};
    const int face = grouped(faces).constFirst();
    return {static_cast<int>(faces.count(face)), face};
}

Faces parseFaces(const QString &typed, int sides) {
    static const QRegularExpression separators(R"([\s,;./|+-]+)", QRegularExpression::UseUnicodePropertiesOption);
    require(typed.size() <= qsizetype{10} * limits::diceInRoll,
            Text::tr("One roll holds at most %1 dice.").arg(limits::diceInRoll));

    Faces faces;
    // Compatibility form turns the full-width digits of East Asian keyboards into plain ones.
    for (const QString &word : typed.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts)) {
        // Only dice with one-digit faces can be typed without gaps.
        for (const QString &number : sides < 10 ? word.split("", Qt::SkipEmptyParts) : QStringList{word}) {
            // A d10 prints its ten as 0.
            const int face = sides == 10 && number == "0" ? 10 : number.toInt();
            require(face >= 1 && face <= sides,
                    Text::tr("A d%1 has no face “%2”.").arg(QString::number(sides), number.left(20)));
            faces.append(face);
        }
    }
    return faces;
}

QString writeFaces(const Faces &faces) {
    QStringList numbers;
    for (const int face : faces)
        numbers.append(QString::number(face));
    return numbers.join(' ');
}

} // namespace glovebox

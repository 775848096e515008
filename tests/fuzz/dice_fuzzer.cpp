// Dice as people type them: an expression for the tray, and the faces of real dice.

#include "core/dice/dice_expression.h"
#include "core/dice/faces.h"
#include "core/size_limits.h"
#include "tests/fuzz/finding.h"

using namespace glovebox;
using namespace glovebox::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const QString typed = QString::fromUtf8(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    mayWork([&] {
        const DiceExpression expression = DiceExpression::parse(typed);
        expect(!expression.terms.isEmpty(), "An expression holds no dice.");
        for (const DiceExpression::Term &term : expression.terms)
            expect(term.count >= 1 && term.count <= limits::diceInRoll && term.sides >= 2 &&
                       term.sides <= limits::sides && expression.target <= term.sides,
                   "An expression is past the limits.");
    });
    for (const int sides : {6, 10, 100}) {
        Faces faces;
        if (!mayWork([&] { faces = parseFaces(typed, sides); }))
            continue;
        for (const int face : std::as_const(faces))
            expect(face >= 1 && face <= sides, "A die shows a face that it lacks.");
        expect(faces.count(bestMatch(faces).face) == bestMatch(faces).size, "The best match is miscounted.");
        if (faces.size() <= limits::diceInRoll)
            mustWork("Reading back",
                     [&] { expect(parseFaces(writeFaces(faces), sides) == faces, "Faces read back changed."); });
    }
    return 0;
}

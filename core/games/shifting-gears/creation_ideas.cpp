// Our own lists, offered on request while a racer is made.

#include "core/games/shifting-gears/game.h"

namespace glovebox::shifting_gears {
namespace {

QStringList names() {
    return {"Marisol", "Dex",     "Tuyet", "Big Sam", "Rafa",  "Noemi", "Jun",    "Kiki",  "Armen", "Lupe",   "Darnell",
            "Sione",   "Priya",   "Cody",  "Yesenia", "Minh",  "Tasha", "Nico",   "Hana",  "Omar",  "Jolene", "Beto",
            "Soo-ah",  "Wendell", "Reina", "Kenji",   "Imani", "Paolo", "Shirin", "Rusty", "Chela", "Andre"};
}

/// Each is a year, a one-word make and a model.
QStringList cars() {
    return {"1992 Honda Civic",
            "1988 Honda CRX",
            "1993 Honda Prelude",
            "1994 Acura Integra",
            "1991 Nissan 240SX",
            "1990 Nissan 300ZX",
            "1991 Nissan Sentra SE-R",
            "1972 Datsun 510",
            "1977 Datsun 280Z",
            "1985 Toyota Corolla GT-S",
            "1987 Toyota MR2",
            "1989 Toyota Supra",
            "1990 Toyota Celica",
            "1990 Mazda Miata",
            "1987 Mazda RX-7",
            "1995 Mitsubishi Eclipse",
            "1991 Eagle Talon",
            "1989 Ford Mustang",
            "1993 Ford Probe",
            "1986 Chevrolet Camaro",
            "1984 Chevrolet El Camino",
            "1985 Pontiac Fiero",
            "1995 Dodge Neon",
            "1987 Volkswagen GTI",
            "1988 BMW 325i",
            "1984 Volvo 240 Turbo",
            "1998 Subaru Impreza",
            "1984 Buick Regal"};
}

QStringList racingSkills() {
    return {Text::tr("Brakes later than anyone"),
            Text::tr("Heel-and-toe downshifts"),
            Text::tr("Perfect launches"),
            Text::tr("Reads gaps in traffic"),
            Text::tr("Knows the canyon by heart"),
            Text::tr("Catches a slide"),
            Text::tr("Tucks into the slipstream"),
            Text::tr("Drives by taillights in fog"),
            Text::tr("Spots an unmarked patrol car"),
            Text::tr("Nurses a hot engine"),
            Text::tr("Handbrake turns"),
            Text::tr("Times the green lights"),
            Text::tr("Holds the inside line"),
            Text::tr("Quick in the wet"),
            Text::tr("Shifts without lifting"),
            Text::tr("Feints before a pass"),
            Text::tr("Knows every alley downtown"),
            Text::tr("Calm on bald tires")};
}

QStringList responsibilitySkills() {
    return {Text::tr("Works on no sleep"),
            Text::tr("Haggles for used parts"),
            Text::tr("Stretches a paycheck"),
            Text::tr("Swaps shifts at short notice"),
            Text::tr("Fixes it with zip ties"),
            Text::tr("Reads the small print"),
            Text::tr("Cooks for six on ten dollars"),
            Text::tr("Crams the night before"),
            Text::tr("Never loses a receipt"),
            Text::tr("Finds odd jobs"),
            Text::tr("Counts a till in a minute"),
            Text::tr("Knows the bus timetable"),
            Text::tr("Gets kids to bed"),
            Text::tr("Welds a clean bead"),
            Text::tr("Fills in forms for the family"),
            Text::tr("Looks busy when it counts"),
            Text::tr("Knows which bill can wait"),
            Text::tr("Opens up at five in the morning")};
}

QStringList relationshipsSkills() {
    return {Text::tr("Makes Grandma laugh"),
            Text::tr("Keeps a secret"),
            Text::tr("Apologizes and means it"),
            Text::tr("Talks down an angry customer"),
            Text::tr("Remembers birthdays"),
            Text::tr("Flirts with cashiers"),
            Text::tr("Lies to parents with a straight face"),
            Text::tr("Calls in old favors"),
            Text::tr("Breaks up fights"),
            Text::tr("Listens at three in the morning"),
            Text::tr("Polite to police"),
            Text::tr("Gives a good toast"),
            Text::tr("Knows everyone's cousin"),
            Text::tr("Spots a bluff"),
            Text::tr("Cheers up a loser"),
            Text::tr("Translates for the neighbors"),
            Text::tr("Borrows without begging"),
            Text::tr("Brings food when words fail")};
}

QStringList jobs() {
    return {Text::tr("Tire shop fitter"),
            Text::tr("Night shift at a doughnut shop"),
            Text::tr("Pizza delivery"),
            Text::tr("Video store clerk"),
            Text::tr("Hotel valet"),
            Text::tr("Warehouse picker"),
            Text::tr("Line cook at the family restaurant"),
            Text::tr("Pool cleaner"),
            Text::tr("Parts counter clerk"),
            Text::tr("Phone kiosk at the mall"),
            Text::tr("Nursing home aide"),
            Text::tr("Car wash attendant"),
            Text::tr("Theme park mascot"),
            Text::tr("Copy shop clerk"),
            Text::tr("Roofer's helper"),
            Text::tr("Swap meet stall"),
            Text::tr("Supermarket bagger"),
            Text::tr("Tow truck dispatcher")};
}

QStringList conditions() {
    return {Text::tr("Three shades of primer and a cracked dash"),
            Text::tr("Spotless outside, tired underneath"),
            Text::tr("Burns a quart of oil a week"),
            Text::tr("One door opens only from inside"),
            Text::tr("Salvage title, straight enough"),
            Text::tr("Sun-faded, with a tape stuck in the deck"),
            Text::tr("Inherited, and still smells of cigars"),
            Text::tr("Gutted to save weight"),
            Text::tr("Second gear crunches when cold"),
            Text::tr("Held together by stickers")};
}

QStringList pastimes() {
    return {Text::tr("Pickup basketball"),
            Text::tr("Arcade fighting games"),
            Text::tr("Dawn surfing"),
            Text::tr("Mixtapes for people who never asked"),
            Text::tr("Karaoke with the cousins"),
            Text::tr("Sketching body kits"),
            Text::tr("Fishing off the pier"),
            Text::tr("Late monster movies"),
            Text::tr("Dominoes in the park"),
            Text::tr("Bass in a garage band")};
}

QStringList looks() {
    return {Text::tr("Grease under every nail"),
            Text::tr("A work shirt with someone else's name"),
            Text::tr("Bleached tips and a chipped tooth"),
            Text::tr("A father's old flight jacket"),
            Text::tr("Sunglasses after dark"),
            Text::tr("Spotless white sneakers"),
            Text::tr("A long braid and a longer stare"),
            Text::tr("Too tall for the car"),
            Text::tr("A burn scar from a manifold"),
            Text::tr("Sunday clothes, always")};
}

QStringList quirks() {
    return {Text::tr("Talks to the car"),
            Text::tr("Never swears"),
            Text::tr("Chews sunflower seeds when nervous"),
            Text::tr("Taps the roof twice before a race"),
            Text::tr("Always ten minutes late"),
            Text::tr("Laughs when frightened"),
            Text::tr("Counts everything in tanks of gas"),
            Text::tr("Can't turn down a dare"),
            Text::tr("Won't let anyone eat in the car"),
            Text::tr("Hums through every corner")};
}

QStringList origins() {
    return {"Long Beach",  "East Los Angeles", "Garden Grove", "Riverside",   "San Pedro", "Oxnard",
            "Chula Vista", "Pomona",           "Van Nuys",     "Bakersfield", "Compton",   "Alhambra"};
}

QStringList parents() {
    return {Text::tr("They run a dry cleaner and think it's night school"),
            Text::tr("A long-haul trucker and an empty chair"),
            Text::tr("Raised by a grandmother who misses nothing"),
            Text::tr("Divorced, and competing to be the nice one"),
            Text::tr("A nurse on nights and a mechanic with a bad back"),
            Text::tr("Both teachers, both disappointed"),
            Text::tr("Back in the old country, waiting for money"),
            Text::tr("A retired racer who swore off it")};
}

QStringList parts() {
    return {Text::tr("Cold air intake"),
            Text::tr("Secondhand coilovers"),
            Text::tr("Sticky tires"),
            Text::tr("Short shifter"),
            Text::tr("Junkyard turbo"),
            Text::tr("Bigger brakes"),
            Text::tr("Limited-slip differential"),
            Text::tr("Lightened flywheel"),
            Text::tr("Bucket seat"),
            Text::tr("Straight-through exhaust"),
            Text::tr("Hotter cams"),
            Text::tr("Strut brace")};
}

} // namespace

QStringList ideas(const QString &topic) {
    static const QHash<QString, QStringList (*)()> lists{{"name", names},
                                                         {"car", cars},
                                                         {"racing", racingSkills},
                                                         {"responsibility", responsibilitySkills},
                                                         {"relationships", relationshipsSkills},
                                                         {"job", jobs},
                                                         {"condition", conditions},
                                                         {"pastimes", pastimes},
                                                         {"looks", looks},
                                                         {"quirks", quirks},
                                                         {"origin", origins},
                                                         {"parents", parents},
                                                         {"part", parts},
                                                         {"race-trouble", raceTroubleIdeas},
                                                         {"life-trouble", lifeTroubleIdeas}};
    return lists.contains(topic) ? lists[topic]() : QStringList();
}

} // namespace glovebox::shifting_gears

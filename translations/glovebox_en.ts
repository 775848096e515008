<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AttributesStep</name>
    <message numerus="yes">
        <source>Room for %n skill(s), set by the larger other attribute</source>
        <translation>
            <numerusform>Room for %n skill, set by the larger other attribute</numerusform>
            <numerusform>Room for %n skills, set by the larger other attribute</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n scene</numerusform>
            <numerusform>%n scenes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message numerus="yes">
        <source>All 18 choices, staking %n Victory dice</source>
        <translation>
            <numerusform>All 18 choices, staking %n Victory die</numerusform>
            <numerusform>All 18 choices, staking %n Victory dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CourseMap</name>
    <message numerus="yes">
        <source>%n trap(s)</source>
        <translation>
            <numerusform>%n trap</numerusform>
            <numerusform>%n traps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CreationScreen</name>
    <message numerus="yes">
        <source>%n more dice to share out</source>
        <translation>
            <numerusform>%n more die to share out</numerusform>
            <numerusform>%n more dice to share out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EdgeRow</name>
    <message numerus="yes">
        <source>Carry %n success(es)</source>
        <translation>
            <numerusform>Carry %n success</numerusform>
            <numerusform>Carry %n successes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HeroCreation</name>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>%n point left</numerusform>
            <numerusform>%n points left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HeroSheet</name>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n point to spend</numerusform>
            <numerusform>%n points to spend</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifeOutcome</name>
    <message numerus="yes">
        <source>%1 comes up %n point(s) short</source>
        <translation>
            <numerusform>%1 comes up %n point short</numerusform>
            <numerusform>%1 comes up %n points short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy it off for %n Victory dice</source>
        <translation>
            <numerusform>Buy it off for %n Victory die</numerusform>
            <numerusform>Buy it off for %n Victory dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Victory dice in hand</source>
        <translation>
            <numerusform>%n Victory die in hand</numerusform>
            <numerusform>%n Victory dice in hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifeScreen</name>
    <message numerus="yes">
        <source>Buy it off for %n Victory dice</source>
        <translation>
            <numerusform>Buy it off for %n Victory die</numerusform>
            <numerusform>Buy it off for %n Victory dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>{racers} line up for %n round(s).</source>
        <translation>
            <numerusform>{racers} line up for %n round.</numerusform>
            <numerusform>{racers} line up for %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{racers} line up. A lead of {lead} wins, and the road ends after %n round(s).</source>
        <translation>
            <numerusform>{racers} line up. A lead of {lead} wins, and the road ends after %n round.</numerusform>
            <numerusform>{racers} line up. A lead of {lead} wins, and the road ends after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{racer} buys it off with %n Victory dice. {resource} stays at {value}d6.</source>
        <translation>
            <numerusform>{racer} buys it off with %n Victory die. {resource} stays at {value}d6.</numerusform>
            <numerusform>{racer} buys it off with %n Victory dice. {resource} stays at {value}d6.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{racer} stakes %n Victory dice and uses {use}: {increase} rises by {gain} to {value}d6.</source>
        <translation>
            <numerusform>{racer} stakes %n Victory die and uses {use}: {increase} rises by {gain} to {value}d6.</numerusform>
            <numerusform>{racer} stakes %n Victory dice and uses {use}: {increase} rises by {gain} to {value}d6.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} rolls {dice}: %n success(es).</source>
        <translation>
            <numerusform>{who} rolls {dice}: %n success.</numerusform>
            <numerusform>{who} rolls {dice}: %n successes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n success(es), {word}</source>
        <translation>
            <numerusform>%n success, {word}</numerusform>
            <numerusform>%n successes, {word}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a fumble, with %n one(s)</source>
        <translation>
            <numerusform>a fumble, with %n one</numerusform>
            <numerusform>a fumble, with %n ones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone rests for %n day(s).</source>
        <translation>
            <numerusform>Everyone rests for %n day.</numerusform>
            <numerusform>Everyone rests for %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For {who} the leg is now Difficulty {difficulty}, and needs %n success(es).</source>
        <translation>
            <numerusform>For {who} the leg is now Difficulty {difficulty}, and needs %n success.</numerusform>
            <numerusform>For {who} the leg is now Difficulty {difficulty}, and needs %n successes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} loses %n success(es) to {other}.</source>
        <translation>
            <numerusform>{who} loses %n success to {other}.</numerusform>
            <numerusform>{who} loses %n successes to {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} picks the way: Difficulty {difficulty}, and %n success(es) to clear.</source>
        <translation>
            <numerusform>{who} picks the way: Difficulty {difficulty}, and %n success to clear.</numerusform>
            <numerusform>{who} picks the way: Difficulty {difficulty}, and %n successes to clear.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Smoke cuts {who}&apos;s Sensors to {dice} for %n turn(s).</source>
        <translation>
            <numerusform>Smoke cuts {who}&apos;s Sensors to {dice} for %n turn.</numerusform>
            <numerusform>Smoke cuts {who}&apos;s Sensors to {dice} for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who}: %n point(s) to spend.</source>
        <translation>
            <numerusform>{who}: %n point to spend.</numerusform>
            <numerusform>{who}: %n points to spend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} takes {amount} damage, and has %n hit point(s) left.</source>
        <translation>
            <numerusform>{who} takes {amount} damage, and has %n hit point left.</numerusform>
            <numerusform>{who} takes {amount} damage, and has %n hit points left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{who} regains %n hit point(s).</source>
        <translation>
            <numerusform>{who} regains %n hit point.</numerusform>
            <numerusform>{who} regains %n hit points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The party rests for %n day(s).</source>
        <translation>
            <numerusform>The party rests for %n day.</numerusform>
            <numerusform>The party rests for %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Draw %n card</numerusform>
            <numerusform>Draw %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>+%n Victory dice</source>
        <translation>
            <numerusform>+%n Victory die</numerusform>
            <numerusform>+%n Victory dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecentCampaign</name>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n scene</numerusform>
            <numerusform>%n scenes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message numerus="yes">
        <source>Owed %n scene(s)</source>
        <translation>
            <numerusform>Owed %n scene</numerusform>
            <numerusform>Owed %n scenes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetScreen</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShiftingCard</name>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>%n point left</numerusform>
            <numerusform>%n points left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkillColumns</name>
    <message numerus="yes">
        <source>%1 of at most %n skill(s)</source>
        <translation>
            <numerusform>%1 of at most %n skill</numerusform>
            <numerusform>%1 of at most %n skills</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkillsCard</name>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>%n point left</numerusform>
            <numerusform>%n points left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TalentsCard</name>
    <message numerus="yes">
        <source>Each costs %n point(s)</source>
        <translation>
            <numerusform>Each costs %n point</numerusform>
            <numerusform>Each costs %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TraitsCard</name>
    <message numerus="yes">
        <source>%n hit point(s)</source>
        <translation>
            <numerusform>%n hit point</numerusform>
            <numerusform>%n hit points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each step costs %n point(s)</source>
        <translation>
            <numerusform>Each step costs %n point</numerusform>
            <numerusform>Each step costs %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WeaponsCard</name>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>glovebox::Text</name>
    <message numerus="yes">
        <source>Each side gets %n boost(s) a round.</source>
        <translation>
            <numerusform>Each side gets %n boost a round.</numerusform>
            <numerusform>Each side gets %n boosts a round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attributes add up to 13 dice, with %n still to share out.</source>
        <translation>
            <numerusform>Attributes add up to 13 dice, with %n still to share out.</numerusform>
            <numerusform>Attributes add up to 13 dice, with %n still to share out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A racer starts with eight skills: %n more to write.</source>
        <translation>
            <numerusform>A racer starts with eight skills: %n more to write.</numerusform>
            <numerusform>A racer starts with eight skills: %n more to write.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buying it off costs %n Victory dice, and %1 has %2.</source>
        <translation>
            <numerusform>Buying it off costs %n Victory die, and %1 has %2.</numerusform>
            <numerusform>Buying it off costs %n Victory dice, and %1 has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The contest runs for %n round(s).</source>
        <translation>
            <numerusform>The contest runs for %n round.</numerusform>
            <numerusform>The contest runs for %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player gets %n complication(s) a race.</source>
        <translation>
            <numerusform>Each player gets %n complication a race.</numerusform>
            <numerusform>Each player gets %n complications a race.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds at most %n skill(s): the larger of the other two attributes.</source>
        <translation>
            <numerusform>%1 holds at most %n skill: the larger of the other two attributes.</numerusform>
            <numerusform>%1 holds at most %n skills: the larger of the other two attributes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Victory dice are spent %n time(s) in a scene.</source>
        <translation>
            <numerusform>Victory dice are spent %n time in a scene.</numerusform>
            <numerusform>Victory dice are spent %n times in a scene.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n number(s).</source>
        <translation>
            <numerusform>%1 takes %n number.</numerusform>
            <numerusform>%1 takes %n numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That weapon reaches %n leg(s) away.</source>
        <translation>
            <numerusform>That weapon reaches %n leg away.</numerusform>
            <numerusform>That weapon reaches %n legs away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That costs %n point(s), with %1 left to spend.</source>
        <translation>
            <numerusform>That costs %n point, with %1 left to spend.</numerusform>
            <numerusform>That costs %n points, with %1 left to spend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A Shifter has %n point(s) for skills.</source>
        <translation>
            <numerusform>A Shifter has %n point for skills.</numerusform>
            <numerusform>A Shifter has %n points for skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This task draws %n card(s).</source>
        <translation>
            <numerusform>This task draws %n card.</numerusform>
            <numerusform>This task draws %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2d%3, but you gave %n face(s).</source>
        <translation>
            <numerusform>%1 rolls %2d%3, but you gave %n face.</numerusform>
            <numerusform>%1 rolls %2d%3, but you gave %n faces.</numerusform>
        </translation>
    </message>
</context>
</TS>

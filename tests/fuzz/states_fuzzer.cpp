// The state of play in an imported or damaged campaign: whatever passes its checks must be safe to show and play on.

#include "tests/fuzz/replay.h"

using namespace glovebox::fuzz;

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    QRandomGenerator random(seed);
    QJsonObject input = objectIn(data, size);
    QJsonObject state = input.value("state").toObject();
    JsonMutator &mutator = mutatorFor(input);
    if (oneIn(10, random))
        mutator.learn(input);
    const QString part = oneIn(5, random) ? "table" : "play";
    state[part] = mutator.mutated(state.value(part), part, random);
    input["state"] = state;
    return writeInto({data, room}, input);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    replayAndCheck(objectIn(data, size));
    return 0;
}

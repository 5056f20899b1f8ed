// A Gomocup program for testing the referee: `mock_engine BEHAVIOUR [LOG]`.
//
//   weak       takes the first free cell from the top that does not make five
//   strong     fills the bottom row, and so beats `weak` with either colour
//   centre     plays the centre if that is free, and otherwise as `weak`
//   boast      as `weak`, announcing a win in 9 each time
//   marked     as `weak`, after a byte-order mark
//   slow       as `weak`, after 30 ms
//   refuse     rejects every board
//   crash, hang, chatter, flood, nonsense, taken, outside
//              make one good move in each game, and then fail in that way
//
// It copies what it is sent to the file LOG.

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>

#include "engine/core/position.h"
#include "protocol/text.h"

namespace pentad {
namespace {

void say(std::string_view line) {
    std::cout << line << "\r\n" << std::flush;
}

std::string coordinates(Cell cell) {
    return std::to_string(cell.x()) + ',' + std::to_string(cell.y());
}

class MockEngine {
public:
    explicit MockEngine(std::string behaviour) : behaviour_(std::move(behaviour)) {
        if (behaviour_ == "marked") std::cout << "\xEF\xBB\xBF";
    }

    void handle(std::string_view line) {
        const std::vector<std::string_view> words = split(line, " ,");
        const auto number = [&](std::size_t i) { return parse_number<int>(words[i]).value(); };
        if (words[0] == "START" || words[0] == "RECTSTART") {
            position_ = Position({number(1), number(words.size() - 1)});
            moves_ = 0;
            say(behaviour_ == "refuse" ? "ERROR no such board" : "OK");
        } else if (words[0] == "TURN") {
            position_.place({{number(1), number(2)}, theirs});
            move();
        } else if (words[0] == "BEGIN" || words[0] == "DONE") {
            move();
        } else if (parse_number<int>(words[0])) {
            position_.place({{number(0), number(1)}, number(2) == 1 ? ours : theirs});
        }
    }

private:
    static constexpr Color ours = Color::black;
    static constexpr Color theirs = Color::white;

    void move() {
        if (moves_++ > 0) misbehave();
        if (behaviour_ == "boast") say("MESSAGE depth 3 score +M9 nodes 10");
        if (behaviour_ == "slow") std::this_thread::sleep_for(std::chrono::milliseconds(30));
        const Cell cell = choose();
        position_.place({cell, ours});
        say(coordinates(cell));
    }

    void misbehave() const {
        if (behaviour_ == "crash") std::_Exit(EXIT_FAILURE);
        if (behaviour_ == "hang") std::this_thread::sleep_for(std::chrono::hours(1));
        while (behaviour_ == "chatter" && std::cout) say("MESSAGE thinking");
        while (behaviour_ == "flood" && std::cout) std::cout << "no end of line ";
        if (behaviour_ == "nonsense") say("banana");
        if (behaviour_ == "taken") say(coordinates(position_.stones().back().cell));
        if (behaviour_ == "outside") say("99,-1");
    }

    [[nodiscard]] Cell choose() const {
        const BoardSize size = position_.size();
        std::vector<Cell> free;
        for (int i = 0; i < size.area(); ++i) {
            const Cell cell(i % size.width, i / size.width);
            if (position_.is_free(cell)) free.push_back(cell);
        }
        if (behaviour_ == "centre" && position_.is_free(size.centre())) return size.centre();
        if (behaviour_ == "strong") return free.back();
        const auto harmless = std::ranges::find_if(free, [&](Cell cell) {
            return !position_.wins({cell, ours});
        });
        return harmless == free.end() ? free.front() : *harmless;
    }

    std::string behaviour_;
    Position position_;
    int moves_ = 0;
};

}  // namespace
}  // namespace pentad

int main(int argc, char** argv) {
    pentad::MockEngine engine(argc > 1 ? argv[1] : "weak");
    std::ofstream log(argc > 2 ? argv[2] : "", std::ios::binary);
    for (std::string line; std::getline(std::cin, line);) {
        log << line << '\n' << std::flush;
        if (line == "END") break;
        engine.handle(line);
    }
}

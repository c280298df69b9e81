#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<int> end(101), rolls(101, 999);
    std::iota(end.begin(), end.end(), 0);
    for (int i = 0, start; i < n + m; i++) std::cin >> start >> end[start];
    rolls[1] = 0;
    for (int pass = 0; pass < 100; pass++)
        for (int from = 1; from < 100; from++)
            for (int to = from + 1; to <= std::min(100, from + 6); to++)
                rolls[end[to]] = std::min(rolls[end[to]], rolls[from] + 1);
    std::cout << rolls[100] << std::endl;
}

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& g) {
        int side = g.size(), finish = side * side;
        vector<int> cost(finish + 1, -1), line{1};
        cost[1] = 0;
        for (size_t k = 0; k < line.size(); k++)
            for (int s = line[k], t = s + 1; t <= min(s + 6, finish); t++) {
                int up = (t - 1) / side, along = (t - 1) % side;
                int mark = g[side - 1 - up][up % 2 ? side - 1 - along : along], rest = mark < 0 ? t : mark;
                if (cost[rest] < 0) cost[rest] = cost[s] + 1, line.push_back(rest);
            }
        return cost[finish];
    }
};

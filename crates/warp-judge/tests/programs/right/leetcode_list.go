// No package and no imports, as on LeetCode.
func snakesAndLadders(board [][]int) int {
	n := len(board)
	dist := map[int]int{1: 0}
	queue := list.New()
	queue.PushBack(1)
	for queue.Len() > 0 {
		s := queue.Remove(queue.Front()).(int)
		if s == n*n {
			fmt.Println("found", s)
			return dist[s]
		}
		for l := s; l < s+6 && l < n*n; l++ {
			column := l % n
			if l/n%2 == 1 {
				column = n - 1 - column
			}
			to := board[n-1-l/n][column]
			if to < 0 {
				to = l + 1
			}
			if _, seen := dist[to]; !seen {
				dist[to] = dist[s] + 1
				queue.PushBack(to)
			}
		}
	}
	return -1
}

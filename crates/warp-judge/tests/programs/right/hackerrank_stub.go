package main

import "fmt"

func quickestWayUp(ladders [][]int32, snakes [][]int32) int32 {
	jump := map[int32]int32{}
	for _, pair := range append(ladders, snakes...) {
		jump[pair[0]] = pair[1] - pair[0]
	}
	dist, queue := map[int32]int32{1: 0}, []int32{1}
	for ; len(queue) > 0; queue = queue[1:] {
		if queue[0] == 100 {
			return dist[100]
		}
		for t := queue[0] + 1; t <= queue[0]+6 && t <= 100; t++ {
			if _, seen := dist[t+jump[t]]; !seen {
				dist[t+jump[t]] = dist[queue[0]] + 1
				queue = append(queue, t+jump[t])
			}
		}
	}
	return -1
}

var _ = fmt.Sprint

// The template.
func pairs() (rows [][]int32) {
	var count, a, b int32
	for fmt.Scan(&count); count > 0; count-- {
		fmt.Scan(&a, &b)
		rows = append(rows, []int32{a, b})
	}
	return
}

func main() {
	var games int
	for fmt.Scan(&games); games > 0; games-- {
		fmt.Println(quickestWayUp(pairs(), pairs()))
	}
}

class Solution {
    fun snakesAndLadders(board: Array<IntArray>): Int {
        val cells = board.reversed().flatMapIndexed { up, row -> if (up % 2 == 0) row.toList() else row.reversed() }
        val rolls = IntArray(cells.size + 1) { if (it == 1) 0 else -1 }
        val queue = LinkedList(listOf(1))
        while (true) {
            val from = queue.poll() ?: return rolls.last()
            for (landed in from + 1..minOf(cells.size, from + 6)) {
                val to = if (cells[landed - 1] < 0) landed else cells[landed - 1]
                if (rolls[to] < 0) {
                    rolls[to] = rolls[from] + 1
                    queue.add(to)
                }
            }
        }
    }
}
